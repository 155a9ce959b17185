"""The Cardschool site."""
