from django.contrib.auth.backends import ModelBackend

from cardschool.accounts.models import User
from cardschool.sql import Select

USER = Select(User, "id = %s", defer=["created", "last_login"])


class Backend(ModelBackend):
    """Django's own, with a cheaper way to fetch the user, which every tap does."""

    def get_user(self, user_id: int) -> User | None:
        return next(iter(USER(user_id)), None)
