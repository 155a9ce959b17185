"""People: guests, learners and teachers."""
