"""Durak's computer players, hints and review."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from games.coach import GENTLE, Coach, Hint, Level, Remark
from games.durak.coach import review, search
from games.durak.coach.advice import advise
from games.durak.state import PASS, TAKE, State
from games.durak.view import View
from games.engine import Result, Turn
from games.text import in_context

STEADY = Level("steady", in_context("how well the computer plays", "Medium"))
SHARP = Level("sharp", in_context("how well the computer plays", "Hard"))


class DurakCoach(Coach[View]):
    levels = (GENTLE, STEADY, SHARP)

    def choose(self, view: View, legal: Sequence[str], level_id: str, rng: Random) -> str:
        if len(legal) == 1:
            return legal[0]
        if level_id == SHARP.id:
            return search.best_move(view, rng)
        return search.habit(view) if level_id == STEADY.id else _like_a_beginner(legal, rng)

    def hint(self, view: View, legal: Sequence[str]) -> Hint:
        return advise(view, legal)

    def remarks(self, turns: Sequence[Turn[State]], seat: int) -> list[Remark]:
        decisions = []
        for index, (before, turn) in enumerate(pairwise(turns), 1):
            if turn.seat == seat and turn.accepted and len(legal := self.game.legal(before.state)) > 1:
                decisions.append(review.Decision(index, self.game.view(before.state, seat), legal, str(turn.move)))
        outcome = turns[-1].state.outcome
        missed = review.missed_win(decisions) if outcome and outcome[seat] != Result.WIN else ()
        return [*missed, *super().remarks(turns, seat)[:1], *review.habits(decisions)]


def _like_a_beginner(legal: Sequence[str], rng: Random) -> str:
    """Any card that the rules allow, and half the time no card where one could be added."""
    if PASS in legal and rng.random() < 0.5:
        return PASS
    return rng.choice([move for move in legal if move not in (PASS, TAKE)])
