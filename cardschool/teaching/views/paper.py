"""Pages for A4, from the same rules and generators as the screen."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cardschool.accounts.visitors import game_or_404, games_for
from cardschool.i18n import choice
from cardschool.i18n.languages import language_of
from cardschool.play.views.rulebook import example_board
from games.rule import Rule


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "teaching/paper/index.html", {"games": games_for(request)})


@require_safe
def rule_sheet(request: HttpRequest, game_id: str) -> HttpResponse:
    game = game_or_404(request, game_id)
    context = {
        "game": game,
        "rules": [_with_picture(rule) for rule in game.rules],
        "first_language": language_of(choice.both()),
    }
    return render(request, "teaching/paper/rules.html", context)


@require_safe
def lesson_plan(request: HttpRequest, game_id: str) -> HttpResponse:
    game = game_or_404(request, game_id)
    stages = [(stage, [_with_picture(rule) for rule in stage.rules]) for stage in game.kit.plan.stages]
    return render(request, "teaching/paper/plan.html", {"game": game, "plan": game.kit.plan, "stages": stages})


def _with_picture(rule: Rule[Any]) -> tuple[Rule[Any], str]:
    return rule, example_board(rule).explanations[0].picture
