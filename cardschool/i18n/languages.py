"""The languages on offer, and the reader's choice among them.

A choice is a language code, or a code with ``-en`` added: that language with English underneath.
"""

from django.conf import settings
from django.conf.locale import LANG_INFO

ENGLISH = "en"
WITH_ENGLISH = "-en"
OWN_NAMES = {"zu": "isiZulu", "xh": "isiXhosa", "en": "English"}


def register(codes: str) -> list[tuple[str, str]]:
    """Make the comma-separated languages known to Django. The first is the default, and English is always there."""
    offered = list(dict.fromkeys([*(code.strip() for code in codes.split(",") if code.strip()), ENGLISH]))
    for code in offered:
        name = OWN_NAMES.get(code, code)
        LANG_INFO.setdefault(code, {"bidi": False, "code": code, "name": name, "name_local": name})
    return [(code, str(LANG_INFO[code]["name_local"])) for code in offered]


def language_of(choice: str) -> str:
    return choice.removesuffix(WITH_ENGLISH)


def is_offered(choice: str) -> bool:
    return language_of(choice) in dict(settings.LANGUAGES) and choice != ENGLISH + WITH_ENGLISH
