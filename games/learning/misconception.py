"""A wrong idea, written as the way its holder thinks."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from games.text import Text


@dataclass(frozen=True, eq=False)
class Misconception:
    """``mind`` is the game's sound understanding with one method changed, so it has an answer on any position.

    ``rules`` are those it gets wrong, the chief one first. A belief with none is taught but never measured.
    """

    id: str
    title: Text
    feedback: Text
    rules: tuple[str, ...]
    mind: Any

    @property
    def game(self) -> str:
        return self.id.partition(".")[0]

    @property
    def rule(self) -> str:
        return self.rules[0] if self.rules else ""


def misconception(belief_id: str, *rules: str, title: Text, feedback: Text) -> Callable[[type], Misconception]:
    """Make a misconception of a class. Its id is stored with learners' tries, so it is never renamed."""
    return lambda mind: Misconception(belief_id, title, feedback, rules, mind())
