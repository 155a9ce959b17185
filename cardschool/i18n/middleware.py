from collections.abc import Callable

from django.conf import settings
from django.contrib.auth import get_user
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers

from cardschool.i18n import choice
from cardschool.i18n.languages import is_offered, language_of


class LanguageMiddleware:
    """Uses the person's saved choice, then this browser's, then the school's language.

    Accept-Language is ignored on purpose: nearly every phone asks for English, whatever its owner reads.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        cookie = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
        chosen = cookie if is_offered(cookie) else settings.LANGUAGE_CODE
        # Active before the user is fetched, so that the page for a lost database is in this language too.
        choice.activate(chosen)
        request.user = get_user(request)  # The user itself: Django's lazy stand-in is slow at every use.
        saved = getattr(request.user, "language", "")
        if saved != chosen and is_offered(saved):
            chosen = saved
            choice.activate(chosen)
        response = self.get_response(request)
        response.headers.setdefault("Content-Language", language_of(chosen))
        patch_vary_headers(response, ["Cookie"])
        return response
