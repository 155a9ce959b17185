"""Where the product's own files and a school's data live."""

import os
import secrets
import tempfile
from pathlib import Path

from platformdirs import user_data_path

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates, static files and catalogues inside the package; a checkout keeps them beside it.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent


def data_dir() -> Path:
    folder = Path(os.environ.get("CARDSCHOOL_DATA_DIR") or user_data_path("cardschool", appauthor=False))
    folder = folder.expanduser().resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def write_whole(path: Path, content: bytes) -> None:
    """Write a private file so that neither another process nor a power cut finds half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(content)
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(path)


def secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    if not path.exists():
        write_whole(path, secrets.token_urlsafe(50).encode())
    return path.read_text().strip()
