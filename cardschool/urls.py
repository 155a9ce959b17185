from django.urls import include, path

from cardschool.i18n.views import about, choose_language
from cardschool.operations.outages import health

urlpatterns = [
    path("i18n/setlang/", choose_language, name="set_language"),
    path("about/", about, name="about"),
    path("health/", health, name="health"),
    path("", include("cardschool.play.urls")),
    path("", include("cardschool.lessons.urls")),
    path("", include("cardschool.teaching.urls")),
    path("", include("cardschool.accounts.urls")),
    path("", include("cardschool.classroom.urls")),
]

handler400 = "cardschool.errors.bad_request"
handler403 = "cardschool.errors.forbidden"
handler404 = "cardschool.errors.not_found"
handler500 = "cardschool.errors.server_error"
