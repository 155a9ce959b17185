"""Lessons and practice on the site, and the evidence that they leave."""
