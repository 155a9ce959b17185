"""One thing to look at: a table, a sentence or two about it, and a picture."""

from dataclasses import dataclass, replace
from typing import Any

from games.cards import Card, cards
from games.engine import Moment
from games.narrator import ANIMALS, explain
from games.record import Record
from games.registry import GAMES
from games.rule import Event
from games.scene import Scene
from games.text import Text

LEARNER = 0


@dataclass(frozen=True)
class Frame:
    game: str  # Empty for the cards themselves.
    scene: Scene
    sentences: tuple[Text, ...] = ()
    picture: str = ""
    marked: frozenset[Card] = frozenset()
    rules: tuple[str, ...] = ()

    def telling(self, *parts: Event | Text | None, picture: str | None = None) -> "Frame":
        """The same table with other words. An event brings its explanation, its picture and its cards."""
        sentences: list[Text] = []
        told = []
        for part in parts:
            if isinstance(part, Event):
                told.append(explain(part, LEARNER, ANIMALS))
                sentences += told[-1].sentences
            elif part:
                sentences.append(part)
        return replace(
            self,
            sentences=tuple(sentences),
            picture=(told[0].picture if told else "") if picture is None else picture,
            marked=self.marked.union(*(explanation.cards for explanation in told)),
            rules=tuple(explanation.rule.id for explanation in told),
        )


def scene_of(game_id: str, state: Any) -> Scene:
    game = GAMES[game_id]
    return game.scene(game.view(state, LEARNER))


def moments_of(record: Record) -> list[Moment[Any]]:
    return [moment for turn in GAMES[record.game].replay(record) for moment in turn.moments]


def fired(moment: Moment[Any], *rule_ids: str) -> list[Event]:
    """The moment's events under these rules, in the order that the rules are named."""
    return [event for rule_id in rule_ids for event in moment.events if event.rule == rule_id]


def see(record: Record, *rule_ids: str, says: Text | None = None, picture: str | None = None, mark: str = "") -> Frame:
    """The last moment at which the first rule fires, in the engine's words unless ``says`` has others.

    With no rule it is the table after the record's moves.
    """
    moment = [moment for moment in moments_of(record) if not rule_ids or fired(moment, rule_ids[0])][-1]
    table = Frame(record.game, scene_of(record.game, moment.state), marked=frozenset(cards(mark)))
    frame = table.telling(*fired(moment, *rule_ids), picture=picture)
    return replace(frame, sentences=(says,)) if says else frame
