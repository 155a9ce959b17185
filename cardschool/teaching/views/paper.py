"""Pages for A4, from the same rules and generators as the screen."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cardschool.accounts.visitors import game_or_404, games_for
from cardschool.i18n import choice
from cardschool.i18n.languages import ENGLISH, language_of
from cardschool.play.views.rulebook import example_board
from cardschool.teaching.worksheets import LAST_NUMBER, Worksheet
from games.rule import Rule


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "teaching/paper/index.html", {"sheets": [Worksheet(game, 1) for game in games_for(request)]})


@require_safe
def rule_sheet(request: HttpRequest, game_id: str) -> HttpResponse:
    game = game_or_404(request, game_id)
    context = {
        "game": game,
        "rules": [_with_picture(rule) for rule in game.rules],
        "languages": dict.fromkeys([language_of(choice.both()), ENGLISH]),
    }
    return render(request, "teaching/paper/rules.html", context)


@require_safe
def lesson_plan(request: HttpRequest, game_id: str) -> HttpResponse:
    game = game_or_404(request, game_id)
    stages = [(stage, [_with_picture(rule) for rule in stage.rules]) for stage in game.kit.plan.stages]
    return render(request, "teaching/paper/plan.html", {"game": game, "plan": game.kit.plan, "stages": stages})


@require_safe
def worksheet(request: HttpRequest, game_id: str, number: int) -> HttpResponse:
    return render(request, "teaching/paper/worksheet.html", {"sheet": _sheet_or_404(request, game_id, number)})


@require_safe
def answer_key(request: HttpRequest, game_id: str, number: int) -> HttpResponse:
    return render(request, "teaching/paper/answers.html", {"sheet": _sheet_or_404(request, game_id, number)})


def _sheet_or_404(request: HttpRequest, game_id: str, number: int) -> Worksheet:
    sheet = Worksheet(game_or_404(request, game_id), number)
    if not (1 <= number <= LAST_NUMBER and sheet.rule_ids):
        raise Http404
    return sheet


def _with_picture(rule: Rule[Any]) -> tuple[Rule[Any], str]:
    return rule, example_board(rule).explanations[0].picture
