from http import HTTPStatus

from django.conf import settings
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.i18n import LANGUAGE_QUERY_PARAMETER, set_language

from cardschool.i18n import catalogues
from cardschool.i18n.languages import ENGLISH, is_offered


def choose_language(request: HttpRequest) -> HttpResponse:
    """Django's own view, which also saves the choice so that it follows a person from phone to phone."""
    if request.method == "POST":
        chosen = request.POST.get(LANGUAGE_QUERY_PARAMETER, "")
        if not is_offered(chosen):
            raise BadRequest
        if request.user.is_authenticated:
            request.user.language = chosen
            request.user.save(update_fields=["language"])
    response = set_language(request)
    if "send_again" in request.POST and response.has_header("Location"):
        # The page answered a form, whose fields came along. This redirect makes the browser post them to it again.
        response.status_code = HTTPStatus.TEMPORARY_REDIRECT
    return response


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    languages = [
        {"code": code, "name": name, "progress": catalogues.progress(code, settings.DATA_DIR)}
        for code, name in settings.LANGUAGES
        if code != ENGLISH
    ]
    return render(request, "i18n/about.html", {"languages": languages})
