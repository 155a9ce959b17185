"""The glossary holds over the whole catalogue."""

import re

import pytest
from babel.messages.pofile import read_po

from cardschool.i18n import catalogues, choice
from games import GAMES
from games.glossary import TERMS, terms_in

TEACHING = re.compile(r"games/\w+/|games/(?:coach|glossary)")
MOST_SENTENCES, MOST_WORDS = 2, 25


def forms(value):
    return [value] if isinstance(value, str) else list(value)


@pytest.fixture(scope="module")
def messages():
    with (catalogues.SOURCE_DIR / "zu/LC_MESSAGES/django.po").open("rb") as file:
        return [message for message in read_po(file) if message.id and message.context != "spellings"]


def test_where_the_english_uses_a_term_the_isizulu_uses_its_stem(messages):
    isizulu = choice.translations("zu")
    strays = [
        f"{term.id}: {english} ==> {words}"
        for message in messages
        for english, words in zip(forms(message.id), forms(message.string), strict=True)
        for term in terms_in(english)
        if not term.pattern(isizulu).search(words)
    ]
    assert not strays, "\n".join(strays)


def test_no_teaching_text_is_longer_than_two_sentences_or_25_words(messages):
    too_long = [
        english
        for message in messages
        for english in forms(message.id)
        if any(TEACHING.match(place) for place, _line in message.locations)
        if len(english.split()) > MOST_WORDS or len(re.split(r"(?<=[.!?])”? ", english)) > MOST_SENTENCES
    ]
    assert too_long == []


@pytest.mark.parametrize(
    ("english", "terms"),
    [
        ("%(card)s beats %(other)s, because %(suit)s are trumps.", ["trump", "beat"]),
        ("The dealer must stand.", ["stand", "dealer"]),
        ("Hand the phone over. Warm work in Blackjack!", []),
    ],
)
def test_terms_are_found_as_whole_words_in_their_game_sense(english, terms):
    assert [term.id for term in terms_in(english)] == terms


def test_every_term_belongs_to_a_real_game_and_has_a_picture():
    assert all(term.picture and term.game in (None, *GAMES) for term in TERMS.values())
