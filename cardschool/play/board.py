"""A position as one seat sees it, ready to draw. Templates get this and never a state."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from games.cards import Card
from games.engine import AnyGame
from games.narrator import ANIMALS, Explanation, explain
from games.rule import Event
from games.scene import Scene
from games.text import Text


class Opponent(NamedTuple):
    name: Text
    typed_name: str
    held: int
    role: Text | None
    to_act: bool


@dataclass(frozen=True)
class Board:
    game: AnyGame
    scene: Scene
    opponents: tuple[Opponent, ...]
    explanations: tuple[Explanation, ...]
    marked: frozenset[Card]

    @classmethod
    def of(
        cls,
        game: AnyGame,
        state: Any,
        seat: int,
        events: Iterable[Event] = (),
        names: Sequence[Text] | None = None,
        *,
        marked: Iterable[Card] = (),
        typed_names: Mapping[int, str] | None = None,
    ) -> "Board":
        """The events are explained to this seat, and the cards that they name are marked."""
        names, typed_names = names or ANIMALS, typed_names or {}
        scene = game.scene(game.view(state, seat))
        explanations = tuple(explain(event, seat, names) for event in events)
        opponents = tuple(
            Opponent(
                names[rival.seat], typed_names.get(rival.seat, ""), rival.count, rival.role, rival.seat == state.to_act
            )
            for rival in scene.rivals
        )
        named = frozenset(marked).union(*(explanation.cards for explanation in explanations))
        return cls(game, scene, opponents, explanations, named)
