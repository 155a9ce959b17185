"""Dealing positions to order."""

from collections.abc import Callable, Iterable
from random import Random

from games.cards import DECK, Card, Cards

Fits = Callable[[Card], bool]


class Misdeal(Exception):  # noqa: N818
    """No card that is left will do. The drill starts again with a new deck."""


def anything(card: Card) -> bool:
    return True


class Deck:
    def __init__(self, rng: Random, cards: Cards = DECK) -> None:
        self.rng = rng
        self.left = rng.sample(cards, len(cards))

    def draw(self, fits: Fits = anything) -> Card:
        # Passed-over cards would gather on top and come out together, so each search starts somewhere new.
        cut = self.rng.randrange(len(self.left) or 1)
        for card in self.left[cut:] + self.left[:cut]:
            if fits(card):
                self.left.remove(card)
                return card
        raise Misdeal

    def several(self, count: int, fits: Fits = anything) -> list[Card]:
        return [self.draw(fits) for _card in range(count)]

    def mixed(self, cards: Iterable[Card]) -> list[Card]:
        held = list(cards)
        return self.rng.sample(held, len(held))


def spell(cards: Iterable[Card]) -> str:
    return " ".join(cards)
