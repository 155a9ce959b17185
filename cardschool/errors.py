"""Error pages, in the reader's language."""

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django_htmx.http import reswap, retarget


def problem(request: HttpRequest, title: str, advice: str, status: int) -> HttpResponse:
    """A page that says what went wrong and what to do. It replaces the whole page, even after a partial request."""
    context = {"title": title, "advice": advice}
    if request.headers.get("HX-Request"):
        response = HttpResponse(render_to_string("errors/_main.html", context), status=status)
        return reswap(retarget(response, "main"), "outerHTML")
    return HttpResponse(render_to_string("errors/problem.html", context, request), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, _("We could not read that"), _("Nothing was changed. Go back and try again."), 400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Raise ``PermissionDenied`` with a translated sentence to say more."""
    advice = str(exception) or _("This page belongs to somebody else.")
    return problem(request, _("You cannot open this page"), advice, 403)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    response = problem(
        request, _("This page is out of date"), _("Nothing was changed. Open the page again and retry."), 403
    )
    # A table retries once with this token. No other site can read it.
    response["X-CSRFToken"] = get_token(request)
    return response


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, _("There is no such page"), _("Check the link, or go to the home page."), 404)


def server_error(request: HttpRequest) -> HttpResponse:
    # The fault may be the database, so this page asks it for nothing.
    context = {
        "title": _("Something went wrong"),
        "advice": _("Your saved work is safe. Please try again."),
    }
    return HttpResponse(render_to_string("errors/problem.html", context), status=500)
