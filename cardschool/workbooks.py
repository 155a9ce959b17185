"""Reads a workbook (XLSX, XLS or ODS) as text.

The reading happens in a process of its own. A few bytes can claim a sheet that takes gigabytes, and the library
aborts a process that cannot have the memory; that must not be the school's server.
"""

import json
import subprocess
import sys
import zipfile
from contextlib import suppress
from io import BytesIO
from typing import NamedTuple

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
ENCRYPTED_XLSX = "EncryptedPackage".encode("utf-16-le")  # The library takes such a file for an unknown format.
MOST_UNPACKED_BYTES = 40 * 2**20
MOST_CHARACTERS = 8 * 2**20
MOST_MEMORY = 512 * 2**20
MOST_SECONDS = 20


class Sheet(NamedTuple):
    name: str
    rows: list[tuple[int, list[str]]]  # Each row that holds anything, with its number as the spreadsheet shows it.


class WorkbookError(Exception):
    """The file is damaged, or is no workbook."""


class Locked(WorkbookError):  # noqa: N818
    """The workbook needs a password."""


class TooBig(WorkbookError):  # noqa: N818
    """The workbook unpacks to something huge."""


def is_workbook(data: bytes) -> bool:
    return data.startswith(SIGNATURES)


def read(data: bytes) -> list[Sheet]:
    """The visible sheets."""
    try:
        reader = subprocess.run([sys.executable, "-P", __file__], input=data, capture_output=True, timeout=MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise TooBig from None
    if reader.returncode == 0:
        return [Sheet(name, [tuple(row) for row in rows]) for name, rows in json.loads(reader.stdout)]
    if ENCRYPTED_XLSX in data:
        raise Locked
    if any(sign in reader.stderr for sign in (b"MemoryError", b"memory allocation", b"Cell limit")):
        raise TooBig
    raise WorkbookError


def _unpack(data: bytes) -> str:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    if data.startswith(b"PK"):
        with zipfile.ZipFile(BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
                raise MemoryError
    workbook = CalamineWorkbook.from_filelike(BytesIO(data))
    sheets = []
    for about in workbook.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
            cells = workbook.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
            rows = [
                (number, [_as_text(cell) for cell in row]) for number, row in enumerate(cells, 1) if set(row) - {""}
            ]
            sheets.append(Sheet(about.name, rows))
    unpacked = json.dumps(sheets)
    if len(unpacked) > MOST_CHARACTERS:
        raise MemoryError
    return unpacked


def _as_text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


if __name__ == "__main__":
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # macOS refuses this limit.
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    sys.stdout.write(_unpack(sys.stdin.buffer.read()))
