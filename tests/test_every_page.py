"""Every page, in the pseudo-language. A new page is covered as soon as a link or a form leads to it."""

from collections import defaultdict
from random import Random

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from cardschool.folders import ASSETS_DIR
from cardschool.i18n import catalogues, languages
from cardschool.lessons.simulation import take_lesson
from games.blackjack.state import blackjack
from games.durak.position import durak
from games.learning.courses import LESSONS
from games.learning.simulation import guesser
from games.war.state import war
from tests import pseudo
from tests.cast import make_class, make_teacher
from tests.crawler import Crawler
from tests.play.players import Player

CONTROLS = ["a", "button", "label", "summary"]
TEMPLATES = ASSETS_DIR / "templates"


@pytest.fixture
def pseudo_language(settings, tmp_path):
    pseudo.write_catalogue(tmp_path)
    settings.DATA_DIR, settings.LANGUAGE_CODE = tmp_path, pseudo.CODE
    settings.LANGUAGES = languages.register(pseudo.CODE)
    settings.LOCALE_PATHS = [catalogues.compile_all([pseudo.CODE], tmp_path)]
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


def plain_paths(patterns, prefix="/"):
    for pattern in patterns:
        path = prefix + str(pattern.pattern)
        if "<" not in path:
            yield from plain_paths(pattern.url_patterns, path) if isinstance(pattern, URLResolver) else [path]


def starting_points():
    """Where a stranger, a learner and two teachers begin, with the addresses that no link gives them."""
    teacher, colleague = (make_teacher(pseudo.accented(name)) for name in ("dlamini", "cele"))
    classroom = make_class(teacher, [pseudo.accented(name) for name in ("Thandi", "Sipho")])
    classroom.join_token, classroom.invitation_token = "1234", "5678"
    classroom.save()
    learner = classroom.learners.first()
    take_lesson(learner, LESSONS["war-ace"], guesser, Random(1))
    player = Player(user=learner)
    finished = [durak("7S", "6C 8D", moves="7S, take"), blackjack("10H 9S", "KC 8D"), war("KH", "2S")]
    tables = [player.sit(record).finish().url for record in finished]
    tables.append(player.sit(durak("6H 9D", "AS 7C")).read_on().url)
    everywhere = list(plain_paths(get_resolver().url_patterns))
    return {
        None: [
            *everywhere,
            "/nowhere/",
            f"{reverse('accounts:sign_in')}?code={learner.code}",
            reverse("classroom:join", args=[classroom.join_token]),
            reverse("accounts:reset_password", args=[colleague.pk, default_token_generator.make_token(colleague)]),
        ],
        learner: [*tables, reverse("lessons:lesson", args=["war-ace"]), "/", reverse("accounts:still_you")],
        teacher: [classroom.get_absolute_url(), *everywhere],
        colleague: [reverse("classroom:invitation", args=[classroom.invitation_token])],
    }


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
