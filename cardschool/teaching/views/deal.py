"""A saved deal's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from cardschool.accounts.visitors import user_or_new_guest
from cardschool.addresses import Link
from cardschool.play.views.start import unfinished_tables
from cardschool.teaching import deals
from cardschool.teaching.views.access import deal_or_404


@require_http_methods(["GET", "HEAD", "POST"])
def deal(request: HttpRequest, deal_id: str) -> HttpResponse:
    found = deal_or_404(request, deal_id)
    if request.method == "POST":
        return redirect(deals.start(found, user_or_new_guest(request)))
    path = found.get_absolute_url()
    context = {
        "deal": found,
        "board": deals.preview(found),
        "unfinished": unfinished_tables(request).filter(origin=path).first(),
        "link": Link.to(request, path),
    }
    return render(request, "teaching/deal.html", context)
