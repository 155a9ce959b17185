"""Computer players. Each chooses from its own seat's view and the moves that are legal there."""

from collections.abc import Sequence
from random import Random
from typing import Any

from games.cards import CARDS
from games.durak.state import cheapness
from games.engine import AnyGame


def choose(game: AnyGame, view: Any, legal: Sequence[str], level: str, rng: Random) -> str:
    playable = [CARDS[move] for move in legal if move in CARDS]
    if playable and not (view.attacks and not view.defending):
        return min(playable, key=lambda card: cheapness(card, view.trump))
    plain = [card for card in playable if card.suit != view.trump]
    return min(plain, key=lambda card: cheapness(card, view.trump)) if plain else legal[-1]
