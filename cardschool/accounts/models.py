from typing import ClassVar, Self

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models


class User(AbstractBaseUser):
    """Anybody who has played. A guest is made at their first game and lives in one browser's session."""

    class Role(models.TextChoices):
        GUEST = "guest"
        LEARNER = "learner"
        TEACHER = "teacher"

    role = models.CharField(max_length=7, choices=Role, default=Role.GUEST)
    username = models.CharField(max_length=150, unique=True, null=True, blank=True)
    name = models.CharField(max_length=100, blank=True)
    created = models.DateTimeField(auto_now_add=True)

    # Every tap needs these, and this row is already fetched.
    language = models.CharField(max_length=16, blank=True)
    quick_pace = models.BooleanField(default=False)
    has_finished_a_game = models.BooleanField(default=False)
    rules_met = models.JSONField(default=list, blank=True)
    hidden_games = models.JSONField(default=list, blank=True)

    objects: ClassVar[BaseUserManager[Self]] = BaseUserManager()

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return f"{self.role} {self.pk}"

    def meet(self, rule_ids: set[str]) -> None:
        """Note that these rules have been explained to this person."""
        if not rule_ids.issubset(self.rules_met):
            self.rules_met = sorted(rule_ids.union(self.rules_met))
            self.save(update_fields=["rules_met"])
