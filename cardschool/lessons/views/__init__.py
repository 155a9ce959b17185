"""The pages of lessons and practice."""
