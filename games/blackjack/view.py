"""What the player can see of a Blackjack round."""

from dataclasses import dataclass

from games.cards import Cards


@dataclass(frozen=True)
class View:
    hand: Cards
    dealer: Cards  # Only the face-up cards.
    hole: bool
    dealer_hits_soft_17: bool
