"""Settling a dispute at a table with real cards."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar

from games.kit.mat import Layout, Mat
from games.rule import Event, Rule
from games.text import Text


@dataclass(frozen=True)
class Duty:
    """A rule that is about to fire. It has no event yet, because the event would name the next card."""

    rule: Rule[Any]
    wording: Text
    picture: str


@dataclass(frozen=True)
class Ruling:
    """The answer and its reasons."""

    verdict: Text
    events: tuple[Event, ...]
    duty: Duty | None = None


class Referee(Mat):
    question: ClassVar[Text]

    @abstractmethod
    def ruling(self, layout: Layout) -> Ruling | None:
        """None until enough cards are laid."""
