"""Sentences as HTML."""

import re
from functools import lru_cache

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from cardschool.i18n import choice
from cardschool.i18n.languages import ENGLISH
from games.text import Text

RED_SYMBOL = re.compile(r"(?:10|[2-9JQKA])?[♥♦]")


@lru_cache(maxsize=2048)
def coloured(words: str) -> SafeString:
    """The words escaped, with hearts and diamonds in red as they are on the cards."""
    return mark_safe(RED_SYMBOL.sub(r"<b class=red>\g<0></b>", escape(words)))


def sentences(*texts: Text) -> SafeString:
    """The texts in the reader's language, with the English underneath for a reader who chose both."""
    own = coloured(" ".join(choice.say(text) for text in texts))
    if not choice.shows_english_too():
        return own
    english = coloured(" ".join(choice.say(text, ENGLISH) for text in texts))
    return format_html('{} <small lang="en">{}</small>', own, english)
