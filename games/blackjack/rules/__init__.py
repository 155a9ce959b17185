"""The rules of Blackjack, a module for each part of the round."""
