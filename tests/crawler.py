"""Explores the site as one person: follows every link and sends every form, and undoes what each form did."""

from collections import Counter
from copy import deepcopy
from urllib.parse import parse_qs, urldefrag, urljoin, urlsplit

from django.db import transaction
from django.urls import Resolver404, resolve

from tests.pages import soup

TYPED = "7"
TOO_LONG = "7" * 1100
TEXT_FIELDS = "textarea[name], input[name]:not([type=hidden], [type=radio], [type=checkbox], [type=file])"
TRIES_OF_A_KIND = 2


class Crawler:
    """``pages`` yields each response with its page."""

    def __init__(self, client):
        self.client, self.tried = client, Counter()

    def pages(self, url, data=None):
        cookies = deepcopy(self.client.cookies)
        with transaction.atomic():
            response = self.client.get(url, follow=True) if data is None else self.client.post(url, data, follow=True)
            if response.get("Content-Type", "").startswith("text/html") and response.content:
                page = soup(response)
                yield response, page
                for target, fields in self._ways_on(page, response.request["PATH_INFO"]):
                    yield from self.pages(target, fields)
            transaction.set_rollback(True)
        self.client.cookies = cookies

    def _ways_on(self, page, here):
        ways = [(link["href"], None, "") for link in page.select("a[href]")]
        for form in page.select("form[method=post]:not(.languages)"):
            for button in form.select("button") or [form]:
                pressed = {button["name"]: button.get("value", "")} if button.get("name") else {}
                action = button.get("formaction") or form.get("action", "")
                for typed in (TYPED, "", TOO_LONG) if form.select(TEXT_FIELDS) else ("",):
                    fields = _filled_in(form, typed) | pressed
                    ways.append((action, fields, (len(typed), *fields)))
        for target, fields, manner in ways:
            url = urldefrag(urljoin(here, target)).url
            if kind := _kind(url):
                self.tried[kind, manner] += 1
                if self.tried[kind, manner] <= (1 if fields else TRIES_OF_A_KIND):
                    yield url, fields


def _kind(url):
    """The route, its game and the names in its query. None for anything that is not one of this site's pages."""
    parts = urlsplit(url)
    try:
        match = resolve(parts.path)
    except Resolver404:
        return None
    is_ours = parts.netloc in ("", "testserver")
    return is_ours and (match.view_name, match.kwargs.get("game_id"), *parse_qs(parts.query, keep_blank_values=True))


def _filled_in(form, typed):
    fields = {field["name"]: typed for field in form.select(TEXT_FIELDS)}
    for field in form.select("input[name][type=hidden], input[name][checked]"):
        fields.setdefault(field["name"], []).append(field.get("value", "on"))
    for menu in form.select("select[name]:has(option)"):
        fields[menu["name"]] = (menu.select_one("[selected]") or menu.option).get("value", "")
    return fields
