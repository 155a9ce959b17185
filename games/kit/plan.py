"""A 30-minute lesson with real cards. Its rules are the game's own objects, so paper and screen agree."""

from dataclasses import dataclass
from typing import Any

from games.rule import Rule
from games.text import Text, _

WARM_UP, SHOW, TRY, PLAY, CHECK = _("Warm up"), _("Show the class"), _("Try it together"), _("Play"), _("Check")

COMPARING = _("Comparing and ordering numbers")
ADDING = _("Adding up to 21")
CHANCE = _("Thinking about chance")
REASONING = _("Giving a reason for an answer")

PACK_FOR_FOUR = _("One pack of cards for every four learners, without jokers.")
PLAY_ALOUD = _("Groups play by themselves. At each move, the player says the rule aloud.")


@dataclass(frozen=True)
class Stage:
    minutes: int
    title: Text
    activity: Text
    rules: tuple[Rule[Any], ...] = ()
    answer: Text | None = None


@dataclass(frozen=True)
class Plan:
    needs: tuple[Text, ...]
    skills: tuple[Text, ...]
    stages: tuple[Stage, ...]


ANY_GAME = Plan(
    needs=(PACK_FOR_FOUR,),
    skills=(REASONING,),
    stages=(
        Stage(10, SHOW, _("Read the rule sheet together. Show each rule with real cards.")),
        Stage(15, PLAY, PLAY_ALOUD),
        Stage(5, CHECK, _("Each group shows the class one rule with its cards.")),
    ),
)
