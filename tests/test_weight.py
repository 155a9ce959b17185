"""Bytes on the wire, compressed and with headers, as a phone on the school's plain-HTTP network gets them."""

import gzip
from random import Random

import pytest
from bs4 import BeautifulSoup
from django.test import Client

from cardschool.play import tables
from games import GAMES
from tests.play.players import HTMX, Player

pytestmark = pytest.mark.django_db

GZIP = {"Accept-Encoding": "gzip, deflate"}
ADDED_BY_THE_SERVER = 120  # The status line, Date and Server.
RANDOM_PADDING = 100  # The most that Django adds to a compressed page, to hide its length.


def body_of(response):
    return b"".join(response.streaming_content) if response.streaming else response.content


def weigh(response, body):
    headers = len(response.serialize_headers()) + len(response.cookies.output())
    return ADDED_BY_THE_SERVER + headers + len(body)


class Phone:
    """A browser with an empty cache, which counts what it is sent."""

    def __init__(self):
        self.client, self.cache, self.received = Client(headers=GZIP), set(), 0

    def open(self, url, data=None):
        response = self.client.get(url) if data is None else self.client.post(url, data)
        body = body_of(response)
        self.received += weigh(response, body)
        if response.status_code == 302:
            return self.open(response.url)
        assert response.status_code == 200
        if not response["Content-Type"].startswith("text/html"):
            assert "immutable" in response["Cache-Control"]
            return None
        page = BeautifulSoup(gzip.decompress(body), "lxml")
        for asset in {tag.get("href") or tag["src"] for tag in page.select("link[href], [src]")} - self.cache:
            self.cache.add(asset)
            self.open(asset)
        return page


class WeighedPlayer(Player):
    def _show(self, response):
        if response.get("Content-Encoding"):
            # The padding is a file name in the gzip header. Count it at its longest, so that the figure never varies.
            padding = response.content.index(b"\0", 10) - 10
            self.weight = weigh(response, response.content) - padding + RANDOM_PADDING
            response.content = gzip.decompress(response.content)
        return super()._show(response)


def taps(game, language, **choices):
    player = WeighedPlayer(language, has_finished_a_game=True).sit(GAMES[game].deal(Random(5), **choices))
    player.headers = HTMX | GZIP
    weights = []
    while not player.has("[data-outcome]"):
        weights.append(player.tap().weight)
    return weights


@pytest.fixture(autouse=True)
def _seeded_computer(monkeypatch):
    monkeypatch.setattr(tables, "RNG", Random(1))


@pytest.mark.parametrize("url", ["/", "/sign-in/", "/teach/sign-in/"])
def test_a_first_page_is_under_40_kb(url):
    phone = Phone()
    phone.open(url)
    assert phone.received <= 40_000


@pytest.mark.parametrize("game", GAMES)
def test_reaching_the_first_move_is_under_100_kb(game):
    phone = Phone()
    phone.open("/")
    phone.open(f"/play/{game}/")
    page = phone.open(f"/play/{game}/", {})
    while forward := page.select_one("[rel=next]"):
        page = phone.open(forward["href"])
    assert page.select("[name=move]")
    assert phone.received <= 100_000


@pytest.mark.parametrize("game", GAMES)
def test_every_tap_in_an_ordinary_game_is_under_3_kb(game):
    weights = taps(game, "zu")
    assert max(weights) <= 3000


def test_the_largest_tap_is_under_4_kb():
    weights = taps("durak", "zu-en", seats=6)
    assert max(weights) <= 4000
