"""What the exported and the imported sheet agree on."""

import hashlib
import re
from typing import NamedTuple

from babel.messages.catalog import Catalog, Message

from cardschool.i18n import entries

CORRECTION, APPROVAL, KEY = "Correction", "Correct as it is", "Key"
KEY_PARTS = re.compile(r"(?P<language>[a-z]{2,3})-(?P<line>[0-9a-f]{16}-\d)-(?P<shown>[0-9a-f]{8})")


class Line(NamedTuple):
    """One row of the sheet: a message, or one of its plural forms."""

    message: Message
    form: int

    @property
    def message_id(self) -> str:
        return hashlib.sha256(f"{self.message.context}|{entries.english(self.message)}".encode()).hexdigest()[:16]

    @property
    def id(self) -> str:
        return f"{self.message_id}-{self.form}"

    @property
    def words(self) -> str:
        return entries.forms(self.message)[self.form]

    def key(self, language: str) -> str:
        """Finds the line again however the sheet is sorted, and says which words the reviewer was shown."""
        return f"{language}-{self.id}-{entries.fingerprint(self.words)}"


def lines_of(catalogue: Catalog) -> list[Line]:
    return [
        Line(message, form) for message in entries.messages(catalogue) for form in range(len(entries.forms(message)))
    ]
