"""Where a reader stops, and what is told there."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cardschool.play.steps import Step
from games.engine import Pause
from games.rule import Event

LOG_LINES = 3


@dataclass
class Reading:
    """A run of steps, split where the reader stands."""

    read: list[Step]
    unread: list[Step]

    @classmethod
    def at(cls, steps: list[Step], cursor: int) -> "Reading":
        split = max(1, sum(step.number <= cursor for step in steps))
        return cls(steps[:split], steps[split:])

    @classmethod
    def next_stop(cls, steps: list[Step], first: int, known_rules: Collection[str] = ()) -> "Reading":
        """Read from step ``first`` to the next stop that tells a rule not yet known, and on through its asides."""
        end, news = len(steps), False
        for place, step in enumerate(steps):
            if step.number < first or step.pause == Pause.ASIDE:
                continue
            news = news or any(event.rule not in known_rules for event in step.events)
            if news and step.pause == Pause.STOP:
                end = place + 1
                break
        while end < len(steps) and steps[end].pause == Pause.ASIDE and not steps[end - 1].is_refusal:
            end += 1
        return cls(steps[:end], steps[end:])

    @property
    def cursor(self) -> int:
        return self.read[-1].number

    @property
    def state(self) -> Any:
        return self.read[-1].state

    @cached_property
    def told(self) -> range:
        """The places in ``read`` of the last stop and the steps that run on into it."""
        stop = self._stop_before(len(self.read))
        first = last = len(self.read) - 1 if stop is None or self.read[stop].is_refusal else stop
        while first and self.read[first - 1].pause == Pause.RUN_ON:
            first -= 1
        return range(first, last + 1)

    @property
    def events(self) -> list[Event]:
        return [event for place in self.told for event in self.read[place].events]

    @property
    def log(self) -> list[Event]:
        """The last few events that are not being told now."""
        lines: list[Event] = []
        for place in reversed(range(len(self.read))):
            if len(lines) < LOG_LINES and place not in self.told:
                lines[:0] = self.read[place].events
        return lines[-LOG_LINES:]

    @property
    def previous(self) -> int | None:
        """The step of the stop before this one."""
        stop = self._stop_before(self.told.start)
        if stop is not None:
            return self.read[stop].number
        return 0 if self.read[0].number else None

    def _stop_before(self, end: int) -> int | None:
        return next((place for place in reversed(range(end)) if self.read[place].pause == Pause.STOP), None)
