"""Durak's computer players, hints and review."""

from collections.abc import Sequence
from random import Random

from games.cards import CARDS
from games.coach import GENTLE, Coach, Hint, Level
from games.durak.coach.advice import advise
from games.durak.state import PASS
from games.durak.view import View
from games.text import in_context

STEADY = Level("steady", in_context("how well the computer plays", "Medium"))
SHARP = Level("sharp", in_context("how well the computer plays", "Hard"))


class DurakCoach(Coach[View]):
    levels = (GENTLE, STEADY, SHARP)

    def choose(self, view: View, legal: Sequence[str], level_id: str, rng: Random) -> str:
        if len(legal) == 1:
            return legal[0]
        if level_id in (STEADY.id, SHARP.id):
            return advise(view, legal).move
        return _carelessly(view, legal, rng)

    def hint(self, view: View, legal: Sequence[str]) -> Hint:
        return advise(view, legal)


def _carelessly(view: View, legal: Sequence[str], rng: Random) -> str:
    """Plays as a beginner does: any card that the rules allow, and often no card where one could be added."""
    if PASS in legal and rng.random() < 0.5:
        return PASS
    return rng.choice([move for move in legal if move in CARDS] or legal)
