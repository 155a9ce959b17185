"""Finds the learners' names in a class list, in whatever shape the office gave it. See docs/class-lists.md."""

from cardschool.classroom.roster.errors import MOST_BYTES, MOST_LEARNERS, Column, RosterError, WhichColumn
from cardschool.classroom.roster.names import not_yet_there
from cardschool.classroom.roster.reading import read_file, read_text, same_question

__all__ = [
    "MOST_BYTES",
    "MOST_LEARNERS",
    "Column",
    "RosterError",
    "WhichColumn",
    "not_yet_there",
    "read_file",
    "read_text",
    "same_question",
]
