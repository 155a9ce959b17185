"""Blackjack (21), with no stakes: get closer to 21 than the dealer."""
