import random
import re
import zipfile
from contextlib import suppress
from io import BytesIO

import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from cardschool.classroom.roster import MOST_BYTES, MOST_LEARNERS, RosterError, WhichColumn, read_file, read_text
from cardschool.i18n import choice
from tests.roster.lists import EXPECTED, FOLDER, three

CELLS = [
    "Name",
    "Surname",
    "No",
    "Boys",
    "Girls",
    "Sipho",
    "Zoë Naidoo",
    "1",
    "2.",
    "1501105800083",
    "2015/01/10",
    "Total:",
    "",
    '"',
    "\ud800",
    "²",
]


def refusal(data, filename="class.csv"):
    with choice.override("en"), pytest.raises(RosterError) as refused:
        read_file(data, filename)
    return refused.value.message


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no names"),
        (b"Surname,Name\n", "no names"),
        (b"1501105800083\n082 555 0101\n", "no names"),
        (b"Parent name,Cell\nThoko Cele,0825550101", "no names"),
        (b"a" * (MOST_BYTES + 1), "too big"),
        (b"a," * (MOST_BYTES // 2), "too big"),
        (b"Sipho\n" * (MOST_LEARNERS + 1), "more than 500"),
        (b"Sipho\n" * (MOST_BYTES // 6), "more than 500"),
        (b"Sipho\n\n" + b"Nomvula " * 20, "Line 3 is too long"),
        (b"No Surname First Name Gender\n" + three("{n} {last} {first} F").encode(), "run together"),
        (b"Surname,Name\nCele,Thoko\nName,Surname\nSipho,Dlamini", "different columns"),
        (b"No,Name," * 100 + b"\n" + b"Sipho\n" * 400, "too big"),
        ((FOLDER / "with-a-password.xlsx").read_bytes(), "has a password"),
        (b"<html><table><tr><td>Sipho", "cannot read this file"),
        (b"%PDF-1.7\nSipho", "cannot read this file"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "cannot read this file"),
        ((FOLDER / "register.xlsx").read_bytes()[:2000], "cannot read this file"),
    ],
    ids=lambda value: value if isinstance(value, str) else len(value),
)
def test_a_refusal_names_its_cause(data, cause):
    assert cause in refusal(data)


def test_a_full_list_is_read():
    assert len(read_text("Sipho\n" * MOST_LEARNERS)) == MOST_LEARNERS


def test_a_document_is_named_as_one():
    assert "document or a photo" in refusal(b"PK\x03\x04", "Class.DOCX")


def test_a_refusal_is_in_the_readers_language():
    with pytest.raises(RosterError, match="amagama"):
        read_text("")


def test_a_workbook_that_unpacks_to_something_huge():
    file = BytesIO((FOLDER / "register.xlsx").read_bytes())
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", b" " * 50 * 2**20)
    assert "too big" in refusal(file.getvalue())


@pytest.mark.parametrize("corner", ["XFD1048576", "BZ1000000"])
def test_a_small_workbook_that_spans_a_vast_sheet(corner):
    file = BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        sheet.write("A1", "Sipho")
        sheet.write(corner, "Zoë")
    assert "too big" in refusal(file.getvalue())


@pytest.mark.parametrize("filename", EXPECTED)
def test_a_damaged_file_is_read_or_refused(filename):
    chance = random.Random(filename)
    for _ in range(5):
        data = bytearray((FOLDER / filename).read_bytes())
        for _ in range(6):
            data[chance.randrange(len(data))] = chance.randrange(256)
        with suppress(RosterError):
            assert all(name.isprintable() for name in read_file(bytes(data), filename))


@settings(max_examples=300)
@given(
    st.lists(st.lists(st.sampled_from(CELLS) | st.text(max_size=5), max_size=5), max_size=7),
    st.sampled_from([",", ";", "\t", " ", "  "]),
    st.none() | st.lists(st.integers(-1, 5), max_size=2),
)
def test_any_text_gives_clean_names_or_a_message(rows, separator, columns):
    try:
        found = read_text("\n".join(separator.join(row) for row in rows), columns)
    except WhichColumn as question:
        found = [question.text.strip(), *(sample for column in question.columns for sample in column.samples)]
    except RosterError:
        return
    assert found
    for name in found:
        assert name.encode()
        assert name == name.strip()
        assert not re.search(r"\d{4}", name)
