"""Compiles the catalogues with Babel, because a school has no GNU gettext. This runs before Django is set up.

A language has the catalogue that ships with Cardschool, a school's own in its data folder, or both.
"""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from cardschool.folders import ASSETS_DIR, write_whole
from cardschool.i18n.languages import ENGLISH

SOURCE_DIR = ASSETS_DIR / "locale"
COMPILED = "compiled-locale"


class Progress(NamedTuple):
    messages: int
    translated: int
    reviewed: int


def source_paths() -> list[Path]:
    return sorted(SOURCE_DIR.glob("*/LC_MESSAGES/django.po"))


def shipped_path(language: str) -> Path:
    return SOURCE_DIR / language / "LC_MESSAGES" / "django.po"


def schools_path(language: str, data_dir: Path) -> Path:
    return data_dir / "locale" / language / "LC_MESSAGES" / "django.po"


def compile_all(languages: Iterable[str], data_dir: Path) -> Path:
    """Bring the compiled catalogues up to date, and give their folder."""
    for language in set(languages) - {ENGLISH}:
        own = schools_path(language, data_dir)
        if not (shipped_path(language).exists() or own.exists()):
            raise SystemExit(f"CARDSCHOOL_LANGUAGES names “{language}”, which has no catalogue at {own}.")
        sources = [path.read_bytes() for path in (*source_paths(), own) if path.exists()]
        digest = hashlib.sha256(b"\0".join(sources)).hexdigest()
        stamp = _stamp_path(language, data_dir)
        compiled = stamp.with_suffix(".mo")
        if not (compiled.exists() and stamp.exists() and json.loads(stamp.read_bytes())["sources"] == digest):
            # Imported late: an ordinary start has nothing to compile, and Babel would stay in the server's memory.
            from cardschool.i18n import entries

            catalogue = entries.in_force(language, data_dir)
            write_whole(compiled, entries.compiled(catalogue))
            write_whole(stamp, json.dumps({"sources": digest, "progress": entries.progress(catalogue)}).encode())
    return data_dir / COMPILED


def progress(language: str, data_dir: Path) -> Progress:
    return Progress(*json.loads(_stamp_path(language, data_dir).read_bytes())["progress"])


def _stamp_path(language: str, data_dir: Path) -> Path:
    return data_dir / COMPILED / language / "LC_MESSAGES" / "django.json"
