"""A learner's way in and out."""

from django.contrib import messages
from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from cardschool.accounts import attempts, sessions
from cardschool.accounts.models import User

SCANNED_CODE = "scanned"


@never_cache
def sign_in(request: HttpRequest) -> HttpResponse:
    if request.method == "GET" and "code" in request.GET:
        return _scan(request)
    context = {"next": sessions.next_path(request)}
    if request.method == "POST":
        typed = request.POST.get("code", "")[:40]
        if learner := attempts.learner_with_code(request, typed):
            return _enter(request, learner)
        context |= {"typed": typed, "error": _("We do not know that code. Check it, or ask your teacher.")}
    return render(request, "accounts/sign_in.html", context)


@never_cache
def is_this_you(request: HttpRequest) -> HttpResponse:
    learner = User.objects.filter(code=request.session.get(SCANNED_CODE, "")).first()
    if learner and request.method != "POST":
        return render(request, "accounts/is_this_you.html", {"learner": learner})
    request.session.pop(SCANNED_CODE, None)
    if learner and "yes" in request.POST:
        return _enter(request, learner)
    return redirect("accounts:sign_in")


@sessions.signed_in_only
def still_you(request: HttpRequest, user: User) -> HttpResponse:
    if request.method == "POST":
        sessions.note_activity(request)
        return redirect(sessions.next_path(request) or "/")
    return render(request, "accounts/still_you.html", {"next": sessions.next_path(request)})


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    logout(request)
    then = sessions.next_path(request)
    response = sessions.send_to(request, "accounts:sign_in", then) if then else redirect("accounts:sign_in")
    return sessions.without_language(response)


def _scan(request: HttpRequest) -> HttpResponse:
    """A card's QR link. No page is ever drawn at an address that holds a code, so no Referer can carry one."""
    if learner := attempts.learner_with_code(request, request.GET["code"]):
        request.session[SCANNED_CODE] = learner.code
    else:
        messages.error(request, _("This card no longer works. Ask your teacher for a new one."))
    response = redirect("accounts:is_this_you" if learner else "accounts:sign_in")
    response["Referrer-Policy"] = "no-referrer"
    return response


def _enter(request: HttpRequest, learner: User) -> HttpResponse:
    destination = sessions.next_path(request) or "/"
    return sessions.sign_in(request, learner, destination, bring_progress="bring_progress" in request.POST)
