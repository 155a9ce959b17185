"""A ruling for a table with real cards."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from cardschool.accounts.visitors import games_for
from cardschool.teaching.mats import MatPage, after_tap
from cardschool.teaching.views.access import chosen_game
from games import GAMES, Unplayable, explain
from games.kit.mat import Layout


@require_safe
@vary_on_headers("HX-Request")
def why(request: HttpRequest) -> HttpResponse:
    game = chosen_game(request, request.GET, [game for game in GAMES.values() if game.kit.referee])
    if not game.kit.referee:
        raise Http404
    referee, error = game.kit.referee(game), None
    try:
        layout = after_tap(referee, request.GET)
    except Unplayable as unreadable:
        layout, error = Layout.read(referee, {}), unreadable
    ruling = referee.ruling(layout)
    context = MatPage(layout).context(request) | {
        "games": [other for other in games_for(request) if other.kit.referee],
        "referee": referee,
        "error": error,
        "ruling": ruling,
        "explanations": [explain(event) for event in ruling.events] if ruling else (),
    }
    template = "teaching/_why.html" if request.headers.get("HX-Request") else "teaching/why.html"
    return render(request, template, context, status=400 if error else 200)
