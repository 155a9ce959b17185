"""Every page, in the pseudo-language. A new page is covered by its line in the table of routes, or by a link or form."""

from collections import defaultdict

import pytest
from django.test import Client

from cardschool.accounts.models import User
from cardschool.folders import ASSETS_DIR
from cardschool.i18n import catalogues, languages
from games.blackjack.state import blackjack
from games.durak.position import durak
from games.war.state import war
from tests import pseudo
from tests.cast import make_class
from tests.crawler import Crawler
from tests.play.players import Player
from tests.test_routes import ROUTES, make_school, path_of

CONTROLS = ["a", "button", "label", "summary"]
TEMPLATES = ASSETS_DIR / "templates"


@pytest.fixture
def pseudo_language(settings, tmp_path):
    pseudo.write_catalogue(tmp_path)
    settings.DATA_DIR, settings.LANGUAGE_CODE = tmp_path, pseudo.CODE
    settings.LANGUAGES = languages.register(pseudo.CODE)
    settings.LOCALE_PATHS = [catalogues.compile_all([pseudo.CODE], tmp_path)]
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


def starting_points():
    """Each route, for the first of these people who may open it, and the states of play that take many taps."""
    school = make_school()
    make_class(school.owner, [], "7C")
    for user in User.objects.exclude(name=""):
        user.name, user.username = pseudo.accented(user.name), user.username and pseudo.accented(user.username)
        user.save()
    player = Player(user=school.learner)
    finished = [durak("7S", "6C 8D", moves="7S, take"), blackjack("10H 9S", "KC 8D"), war("KH", "2S")]
    tables = [player.sit(record).finish().url for record in finished]
    tables.append(player.sit(durak("6H 9D", "AS 7C")).read_on().url)
    starts = {
        "stranger": ["/nowhere/", f"{path_of('accounts:sign_in', school)}?code={school.learner.code}"],
        "owner": [path_of("classroom:classes", school)],
        "learner": [
            *tables,
            "/",
            *(path_of(name, school) for name in ("lessons:lesson", "accounts:still_you", "classroom:my_work")),
        ],
        "another_teacher": [path_of("classroom:invitation", school)],
    }
    for name, route in ROUTES.items():
        starts[next(role for role in starts if role in route.allowed)].append(path_of(name, school))
    return {getattr(school, role): urls for role, urls in starts.items()}


def visits():
    for user, urls in starting_points().items():
        client = Client()
        if user:
            client.force_login(user)
        crawler = Crawler(client)
        for url in urls:
            yield from crawler.pages(url)


@pytest.mark.usefixtures("db", "pseudo_language")
def test_no_text_bypasses_translation():
    faults, drawn = defaultdict(set), set()
    for response, page in visits():
        path = response.request["PATH_INFO"]
        drawn.update(template.name for template in response.templates)
        for text in pseudo.untranslated_text(response.text):
            faults[text].add(path)
        if any(term.find_parent(CONTROLS) for term in page.find_all("a", "term")):
            faults["A link inside a control: use the `unlinked` filter"].add(path)
    assert not faults, "\n".join(f"{text} (at {min(paths)})" for text, paths in faults.items())

    pages = {
        path.relative_to(TEMPLATES).as_posix()
        for path in TEMPLATES.rglob("[!_]*.html")
        if "{% extends" in path.read_text("utf-8")
    }
    assert not pages - drawn, f"No link or form leads to {sorted(pages - drawn)}. Add a starting point."
