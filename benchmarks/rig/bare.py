"""Settings under which `serve` runs the barest Django view: a constant, with no middleware."""

from django.http import HttpResponse
from django.urls import path

from cardschool.settings import *  # noqa: F403

MIDDLEWARE: list[str] = []
ROOT_URLCONF = __name__
urlpatterns = [path("", lambda request: HttpResponse("ok"), name="health")]
