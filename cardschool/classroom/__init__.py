"""Teachers, their classes, and the work that they set."""
