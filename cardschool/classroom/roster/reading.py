"""From a file or pasted text to names."""

import re
from collections.abc import Sequence
from contextlib import suppress

from django.utils.translation import gettext as _

from cardschool import workbooks
from cardschool.classroom.roster import errors, rows
from cardschool.classroom.roster.table import Table

ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # Likeliest first: a list of names is too short to guess from.
DOCUMENTS = (".doc", ".docx", ".odt", ".rtf", ".pdf", ".jpg", ".jpeg", ".png", ".heic", ".webp")
NOT_A_LIST = re.compile(
    r"\x00|\A\s*(?:<(?:!doctype|html|table|meta|\?xml)|%PDF|\{\\rtf|MIME-Version|[\[{]\s*[\"{])", re.I
)


def read_file(data: bytes, filename: str, columns: Sequence[int] | None = None) -> list[str]:
    """The names in a CSV, TXT, XLS, XLSX or ODS file. ``columns`` answers ``WhichColumn``: first name, then surname."""
    if len(data) > errors.MOST_BYTES:
        raise errors.too_big()
    if filename.lower().endswith(DOCUMENTS):
        raise errors.RosterError(_("We cannot read a document or a photo. Copy the names and paste them."))
    if workbooks.is_workbook(data):
        return _checked(_read_workbook(data, columns))
    from charset_normalizer import from_bytes  # Imported late, to stay out of a server that reads no list.

    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=1)
    text = min(readings, key=lambda reading: ENCODINGS.index(reading.encoding), default=None)
    if text is None:
        raise errors.unreadable()
    return _read(str(text), columns)


def read_text(text: str, columns: Sequence[int] | None = None) -> list[str]:
    """The names in pasted text."""
    if len(text) > errors.MOST_BYTES:
        raise errors.too_big()
    return _read(text, columns)


def same_question(text: str, headings: Sequence[str]) -> errors.RosterError:
    """A ``WhichColumn`` again from its ``text`` and ``headings``, worded in the active language."""
    found = rows.from_text(text)
    used = sorted({index for row in found for index, cell in enumerate(row.cells) if cell})
    names = {index: [row.cell(index) for row in found] for index in used}
    return errors.which_column(dict(enumerate(headings)), names) if names else errors.NoNames()


def _read(text: str, columns: Sequence[int] | None) -> list[str]:
    if NOT_A_LIST.search(text):
        raise errors.unreadable()
    return _checked(Table(rows.from_text(text)).names(columns))


def _read_workbook(data: bytes, columns: Sequence[int] | None) -> list[str]:
    try:
        tables = {sheet.name: Table(rows.from_sheet(sheet.rows)) for sheet in workbooks.read(data) if sheet.rows}
    except workbooks.Locked:
        raise errors.RosterError(
            _("This file has a password. Save it without one, or copy the names and paste them.")
        ) from None
    except workbooks.TooBig:
        raise errors.too_big() from None
    except workbooks.WorkbookError:
        raise errors.unreadable() from None
    # Beside a sheet with a header, one without is a cover or notes, unless it is as long as a class.
    longest_headed = max((len(table.body) for table in tables.values() if table.has_header), default=0)
    tables = {name: table for name, table in tables.items() if table.has_header or 2 * len(table.body) > longest_headed}
    if len(tables) == 1:
        return next(iter(tables.values())).names(columns)
    return _read_one_of(tables, columns)


def _read_one_of(tables: dict[str, Table], columns: Sequence[int] | None) -> list[str]:
    """A workbook may hold a sheet for each class. Each is then offered as one column of whole names."""
    lists: dict[tuple[str, ...], str] = {}
    for sheet, table in tables.items():
        with suppress(errors.NoNames):
            try:
                lists.setdefault(tuple(_checked(table.names())), sheet)
            except errors.WhichColumn:
                message = _("This file has several sheets. Copy your class from its sheet and paste it.")
                raise errors.RosterError(message) from None
    if len(lists) < 2:
        return list(next(iter(lists), ()))
    question = errors.WhichColumn(
        _("This file has a list on more than one sheet. Choose your class's sheet."),
        dict(enumerate(lists.values())),
        {index: list(names) for index, names in enumerate(lists)},
    )
    if not columns:
        raise question
    return read_text(question.text, columns)


def _checked(names: list[str]) -> list[str]:
    if not names:
        raise errors.NoNames
    if len(names) > errors.MOST_LEARNERS:
        raise errors.too_many()
    return names
