"""Durak's rules, a module for each part of the game."""
