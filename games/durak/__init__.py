"""Durak: attack, defend, and get rid of your cards."""
