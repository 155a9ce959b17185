"""A mat as a page. Its whole state is in the address, so a reload or a change of language loses nothing."""

from dataclasses import dataclass
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.http import HttpRequest, QueryDict

from cardschool.accounts.visitors import games_for
from games.cards import Cards, Suit
from games.kit.mat import Layout, Mat, Pick, Zone
from games.record import read_card
from games.text import Text


class Place(NamedTuple):
    zone: Zone
    cards: Cards
    is_open: bool


def after_tap(mat: Mat, sent: QueryDict) -> Layout:
    """The layout that was sent, changed by the button that sent it. Raises ``Unplayable``."""
    fields = {name: str(sent[name]) for name in sent}
    name, _colon, value = fields.pop("set", "").partition(":")
    layout = Layout.read(mat, fields | {name: value})
    return layout.tap(read_card(fields["tap"])) if "tap" in fields else layout


@dataclass(frozen=True)
class MatPage:
    layout: Layout

    @property
    def fields(self) -> dict[str, str]:
        return {"game": self.layout.mat.game.id, **self.layout.fields}

    @property
    def picks(self) -> list[tuple[Pick, str]]:
        return [(pick, self.layout.picked[pick.name]) for pick in self.layout.mat.picks]

    @property
    def places(self) -> list[Place]:
        layout = self.layout
        return [Place(zone, layout.cards[name], name == layout.open_zone) for name, zone in layout.zones.items()]

    @property
    def advice(self) -> Text | None:
        return self.layout.zones[self.layout.open_zone].advice

    @property
    def suits(self) -> list[list[Cards]]:
        """The deck, with a gap for each laid card so that the others stay where the finger expects them."""
        deck, free = self.layout.mat.deck, set(self.layout.free_cards)
        return [[(card,) if card in free else () for card in deck if card.suit == suit] for suit in Suit]

    def context(self, request: HttpRequest, **more_fields: str) -> dict[str, Any]:
        fields = self.fields | {name: value for name, value in more_fields.items() if value}
        return {
            "mat": self,
            "game": self.layout.mat.game,
            "games": games_for(request),
            "language_next": f"{request.path}?{urlencode(fields)}",
        }
