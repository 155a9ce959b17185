"""South African English writes the day first and counts 24 hours, as isiZulu does."""

from cardschool.i18n.formats.zu.formats import *  # noqa: F403
