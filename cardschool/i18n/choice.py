"""The choice of language that is in force for this request, and wording in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.conf import settings
from django.utils import translation
from django.utils.translation import trans_real

from cardschool.i18n.languages import ENGLISH, WITH_ENGLISH, language_of
from games.text import Text, Translations

_with_english: ContextVar[bool] = ContextVar("with_english", default=False)


def activate(choice: str) -> None:
    translation.activate(language_of(choice))
    _with_english.set(choice.endswith(WITH_ENGLISH))


def current() -> str:
    return translation.get_language() + (WITH_ENGLISH if _with_english.get() else "")


def shows_english_too() -> bool:
    return _with_english.get()


def both() -> str:
    """The choice that shows the reader's language, or the school's, with English under it."""
    languages = [translation.get_language(), *dict(settings.LANGUAGES)]
    return next((code + WITH_ENGLISH for code in languages if code != ENGLISH), ENGLISH)


@contextmanager
def override(choice: str) -> Iterator[None]:
    before = current()
    activate(choice)
    try:
        yield
    finally:
        activate(before)


def translations(language: str | None = None) -> Translations:
    return trans_real.translation(language or translation.get_language())


def say(text: Text, language: str | None = None) -> str:
    """A message of the games, in the active language unless another is named."""
    return text.render(translations(language))
