"""The view for the front of the room. It only reads: nobody's progress is recorded, and nobody is named."""

from collections.abc import Iterable
from itertools import islice
from typing import Any
from urllib.parse import urlencode

from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cardschool.i18n import choice
from cardschool.i18n.languages import language_of
from cardschool.play import steps
from cardschool.play.models import Table
from cardschool.play.views.table import whole_number
from cardschool.teaching import slides
from cardschool.teaching.slides import Slide
from cardschool.teaching.views.access import deal_or_404, finished_sitting
from games import Unplayable
from games.text import Text


@require_safe
def deal(request: HttpRequest, deal_id: str) -> HttpResponse:
    found = deal_or_404(request, deal_id)
    chosen = [move for move in (*request.GET.get("moves", "").split(","), request.GET.get("move")) if move]
    deck = slides.of_deal(found.rules, found.record, chosen)
    try:
        return _show(request, deck, found.rules.title, found.get_absolute_url(), chosen)
    except Unplayable:
        raise BadRequest from None


@require_safe
def table(request: HttpRequest, table_id: int) -> HttpResponse:
    sitting = finished_sitting(request, table_id)
    return show_table(request, sitting.table, sitting.seat.index, leave=sitting.table.get_absolute_url())


def show_table(request: HttpRequest, table: Table, seat: int, leave: str) -> HttpResponse:
    """Project a finished game from one seat. The caller has checked that the visitor may see it."""
    deck = slides.of_turns(table.rules, steps.turns(table, seat).values(), seat)
    return _show(request, deck, table.rules.title, leave)


def _show(
    request: HttpRequest, deck: Iterable[Slide], title: Text, leave: str, chosen: list[str] | None = None
) -> HttpResponse:
    """``chosen`` are the class's moves so far, where it may choose any."""
    number = whole_number(request.GET.get("slide", "0"))
    shown = list(islice(deck, number, number + 2))
    if not shown:
        raise Http404
    slide, kept = shown[0], {"moves": ",".join(chosen)} if chosen else {}
    context: dict[str, Any] = {
        "title": title,
        "leave": leave,
        "number": number + 1,
        "board": slide.board(),
        "question": slide.question,
        "offer": slide.offer if chosen is not None else None,
        "moves_before": ",".join(slide.moves_before),
        "back": number and "?" + urlencode({"slide": number - 1} | kept),
        "forward": shown[1:] and "?" + urlencode({"slide": number + 1} | kept),
    }
    with choice.override(choice.both()):
        response = render(request, "teaching/projector.html", context)
        response["Content-Language"] = language_of(choice.current())
    return response
