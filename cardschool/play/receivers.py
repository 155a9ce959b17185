"""What happens to tables when a person is deleted, or a guest signs in."""

from contextlib import suppress
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Exists, OuterRef
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from cardschool.accounts.models import User, guest_adopted
from cardschool.play import tables
from cardschool.play.models import Seat, Table


@receiver(pre_delete, sender=User)
def leave_tables(instance: User, **kwargs: Any) -> None:
    """A deleted person's games go with them. Where somebody else also plays, the computer takes the seat."""
    others = Seat.objects.filter(table=OuterRef("pk"), user__isnull=False).exclude(user=instance)
    Table.objects.filter(~Exists(others), seats__user=instance).delete()
    in_play = list(Table.objects.filter(seats__user=instance, started=True, outcome__isnull=True))
    instance.seats.update(user=None)
    for table in in_play:
        with suppress(IntegrityError), transaction.atomic():
            tables.store(table, tables.computer_moves(table, list(table.seats.order_by("index"))))


@receiver(guest_adopted)
def take_over_seats(guest: User, user: User, **kwargs: Any) -> None:
    guest.seats.exclude(table__seats__user=user).update(user=user)
