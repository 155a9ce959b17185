"""Compiles the catalogues with Babel, because a school has no GNU gettext. This runs before Django is set up."""

import hashlib
from io import BytesIO
from pathlib import Path

from cardschool.folders import ASSETS_DIR, write_whole

SOURCE_DIR = ASSETS_DIR / "locale"


def source_paths() -> list[Path]:
    return sorted(SOURCE_DIR.glob("*/LC_MESSAGES/django.po"))


def compile_into(folder: Path) -> Path:
    """Bring the compiled catalogues in ``folder`` up to date."""
    for source in source_paths():
        compiled = (folder / source.relative_to(SOURCE_DIR)).with_suffix(".mo")
        stamp = compiled.with_suffix(".sha256")
        content = source.read_bytes()
        digest = hashlib.sha256(content).hexdigest()
        if not (compiled.exists() and stamp.exists() and stamp.read_text() == digest):
            write_whole(compiled, _compile(content))
            write_whole(stamp, digest.encode())
    return folder


def _compile(source: bytes) -> bytes:
    # Imported late: an ordinary start has nothing to compile, and Babel would stay in the server's memory.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    write_mo(compiled, read_po(BytesIO(source)))
    return compiled.getvalue()
