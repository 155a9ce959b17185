"""Filling in a review sheet as a speaker would."""

import csv

import xlsxwriter

from cardschool import workbooks

ENGLISH, WORDS, EXAMPLE, WHERE, CORRECTION, APPROVAL, KEY = range(7)


def rows_in(path):
    return [cells for _number, cells in workbooks.read(path.read_bytes())[0].rows]


def answer(rows, english, *, correction="", approval="", words=None):
    """Fill in the first row with this English, and give its number in the sheet."""
    number, row = next((number, row) for number, row in enumerate(rows, 1) if row[ENGLISH] == english)
    row[CORRECTION], row[APPROVAL], row[WORDS] = correction, approval, words or row[WORDS]
    return number


def save(rows, path, **dialect):
    if path.suffix == ".csv":
        with path.open("w", encoding=dialect.pop("encoding", "utf-8-sig"), newline="") as file:
            csv.writer(file, **dialect).writerows(rows)
    else:
        with xlsxwriter.Workbook(path, {"strings_to_formulas": False, "strings_to_urls": False}) as book:
            book.add_worksheet("Notes").write(0, 0, "Read on Tuesday")
            sheet = book.add_worksheet()
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return path
