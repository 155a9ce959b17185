"""What a finished game offers: the rules met, moments worth another look, and another game."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _

from cardschool.play import steps
from cardschool.play.sitting import Sitting
from games.coach import Level
from games.engine import Result
from games.rule import Rule
from games.text import Text

HEADLINES = {Result.WIN: _("You won!"), Result.LOSS: _("You lost this time."), Result.DRAW: _("It is a draw.")}


@dataclass(frozen=True)
class Ending:
    result: Result
    rules: list[Rule[Any]]
    remarks: list[tuple[int, Text]]
    same_setup: dict[str, object]
    next_level: Level | None

    @classmethod
    def of(cls, sitting: Sitting, result: Result) -> "Ending":
        table, game = sitting.table, sitting.table.rules
        turns = steps.turns(table, sitting.seat.index)
        fired = {event.rule for turn in turns.values() for event in turn.events}
        numbers = list(turns)
        remarks = [
            (numbers[remark.turn] * steps.STEPS_PER_MOVE, remark.text)
            for remark in game.coach.review(list(turns.values()), sitting.seat.index)
        ]
        setup = {**table.choices, **{name: "on" for name, chosen in table.options.items() if chosen}}
        beat_the_computer = result == Result.WIN and table.company == table.Company.COMPUTER and not table.origin
        return cls(
            result=result,
            rules=[rule for rule in game.rules if rule.id in fired],
            remarks=remarks,
            same_setup={**setup, "company": table.company} if table.level else setup,
            next_level=game.coach.next_level(table.level) if beat_the_computer else None,
        )

    @property
    def headline(self) -> str:
        return str(HEADLINES[self.result])
