import sys
from typing import Any

from django.apps import AppConfig, apps
from django.db.models.signals import pre_migrate


class OperationsConfig(AppConfig):
    name = "cardschool.operations"

    def ready(self) -> None:
        # The signal comes once for each app with models; any one of them will do.
        pre_migrate.connect(back_up_first, sender=apps.get_app_config("limits"))


def back_up_first(plan: list[Any], **kwargs: Any) -> None:
    """Whichever command migrates a school's SQLite file, a copy of it is kept first."""
    from cardschool.operations import backups

    if plan and (kept := backups.before_migrating()):
        print(f"Upgrading the database. The old one is kept in {kept}", file=sys.stderr)
