"""Lessons, practice and evidence of what a learner knows. Each game's own material is in its ``course`` package."""
