"""The languages on offer, and the reader's choice among them.

A choice is a language code, or a code with ``-en`` added: that language with English underneath.
"""

from django.conf import settings
from django.conf.locale import LANG_INFO

ENGLISH = "en"
WITH_ENGLISH = "-en"
# South Africa's languages that Django does not know.
OWN_NAMES = {
    "zu": "isiZulu",
    "xh": "isiXhosa",
    "nr": "isiNdebele",
    "ss": "siSwati",
    "st": "Sesotho",
    "nso": "Sepedi",
    "tn": "Setswana",
    "ts": "Xitsonga",
    "ve": "Tshivenḓa",
}


def register(codes: str) -> list[tuple[str, str]]:
    """Make the comma-separated languages known to Django. The first is the default, and English is always there."""
    offered = list(dict.fromkeys([*(code.strip().lower() for code in codes.split(",") if code.strip()), ENGLISH]))
    for code in offered:
        name = own_name(code)
        LANG_INFO.setdefault(code, {"bidi": False, "code": code, "name": name, "name_local": name})
    return [(code, own_name(code)) for code in offered]


def own_name(code: str) -> str:
    return OWN_NAMES.get(code) or str(LANG_INFO.get(code, {}).get("name_local", code))


def language_of(choice: str) -> str:
    return choice.removesuffix(WITH_ENGLISH)


def is_offered(choice: str) -> bool:
    return language_of(choice) in dict(settings.LANGUAGES) and choice != ENGLISH + WITH_ENGLISH
