"""The game record, and the checks that every game's position shares."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from games.cards import CARDS, Card, Cards, Suit
from games.text import Text, _

Position = Mapping[str, Any]
Options = Mapping[str, bool]

EMOJI_STYLE = "\ufe0f"  # A phone's keyboard types this after a suit.
SUIT_LETTERS = str.maketrans({suit.symbol: suit.value for suit in Suit} | {EMOJI_STYLE: ""})
LONGEST_QUOTE = 40


class Unplayable(Exception):  # noqa: N818
    """A position, move or record that no page would offer. ``text`` names the cause."""

    def __init__(self, text: Text) -> None:
        super().__init__(text.message, dict(text.values))
        self.text = text


@dataclass(frozen=True)
class Record:
    game: str
    position: Position
    options: Options = field(default_factory=dict)
    moves: tuple[str, ...] = ()

    def as_json(self) -> dict[str, Any]:
        return {"game": self.game, "options": self.options, "position": self.position, "moves": self.moves}


def quote(value: object) -> str:
    """Enough of a bad value to find it by, with nothing that a terminal or a page would act on."""
    shown = value if isinstance(value, str) and value.isprintable() else repr(value)
    return shown if len(shown) <= LONGEST_QUOTE else shown[:LONGEST_QUOTE] + "…"


def notation(typed: str) -> str:
    """A card or suit as the engine writes it: ``" 10♥"`` and ``"10h"`` are both ``10H``."""
    return typed.strip().upper().translate(SUIT_LETTERS)


def check_fields(found: Collection[str], *, required: Collection[str], optional: Collection[str] = ()) -> None:
    for name in found:
        if name not in required and name not in optional:
            raise Unplayable(_("The record has an unknown field: “%(field)s”.").fill(field=quote(name)))
    for name in required:
        if name not in found:
            raise Unplayable(_("The record lacks this field: “%(field)s”.").fill(field=name))


def read_list(value: object, name: str) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise Unplayable(_("This field must be a list: “%(field)s”.").fill(field=name))
    return list(value)


def read_card(value: object) -> Card:
    if isinstance(value, str) and (card := CARDS.get(notation(value))):
        return card
    raise Unplayable(_("This is not a card: “%(value)s”. Write a card as 7H, 10S or QD.").fill(value=quote(value)))


def read_cards(value: object, name: str) -> Cards:
    return tuple(read_card(code) for code in read_list(value, name))


def check_distinct(piles: Iterable[Cards]) -> None:
    for card, times in Counter(card for pile in piles for card in pile).items():
        if times > 1:
            raise Unplayable(_("This card appears twice: %(card)s.").fill(card=card))
