"""Django's database sessions, with a cheaper way to read one, which every tap does."""

from typing import Any

from django.contrib.sessions.backends import db

from cardschool import sql

SESSION = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"


class SessionStore(db.SessionStore):
    def __init__(self, session_key: str | None = None) -> None:
        # A cookie can spell a NUL character, which PostgreSQL refuses even to look for.
        super().__init__(session_key if session_key and session_key.isalnum() else None)

    def load(self) -> dict[str, Any]:
        if found := sql.fetch(SESSION, self.session_key, sql.now()):
            return self.decode(found[0][0])
        self._session_key = None
        return {}
