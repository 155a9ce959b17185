"""Drawing a lesson's frames with the table's own templates."""

from typing import Any

from django import template
from django.utils.safestring import SafeString

from cardschool.i18n import markup
from cardschool.play.board import Opponent
from games import GAMES
from games.learning.frame import Frame
from games.narrator import ANIMALS

register = template.Library()

NO_GAME = {"id": "cards"}


@register.filter
def board(frame: Frame) -> dict[str, Any]:
    """What ``play/_board.html`` and ``play/_hand.html`` need."""
    opponents = [Opponent(ANIMALS[rival.seat], "", rival.count, rival.role, False) for rival in frame.scene.rivals]
    return {
        "game": GAMES.get(frame.game, NO_GAME),
        "scene": frame.scene,
        "opponents": opponents,
        "marked": frame.marked,
    }


@register.filter
def words(frame: Frame) -> SafeString:
    return markup.sentences(*frame.sentences)
