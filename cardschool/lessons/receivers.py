"""What lessons do when something happens elsewhere."""

from typing import Any

from django.db import transaction
from django.db.models.signals import post_save
from django.dispatch import receiver

from cardschool.accounts.models import User, guest_adopted
from cardschool.lessons.models import Run, Try
from cardschool.lessons.runs import day_of, locked_progress, studying
from cardschool.play.models import Table
from games.learning.courses import LESSONS


@receiver(post_save, sender=Table)
def finish_with_the_game(instance: Table, created: bool, **kwargs: Any) -> None:
    """A whole game finishes its lesson, whether or not the player goes back to it."""
    if instance.outcome and instance.origin and not created:
        for run in Run.objects.filter(table=instance).select_related("user"):
            with studying(run.user, LESSONS[run.lesson]) as study:
                study.finish()


@receiver(guest_adopted)
@transaction.atomic
def bring_progress_along(guest: User, user: User, **kwargs: Any) -> None:
    """The guest's tries count as the user's, but for deals that the user has tried. The further run is kept."""
    progress = locked_progress(user)
    guest.tries.filter(deal__in=user.tries.values("deal")).update(evidence=False)
    knowledge = progress.knowledge
    for tried in guest.tries.filter(evidence=True).order_by("pk").iterator():
        knowledge.observe(tried.question, tried.answer, day_of(tried.created))
    progress.knowledge = knowledge
    progress.save()
    Try.objects.filter(user=guest).update(user=user)

    own = {run.lesson: run for run in user.runs.all()}
    for run in guest.runs.all():
        other = own.get(run.lesson)
        if other and (other.finished or _reach(other) >= _reach(run)):
            continue
        if other:
            other.delete()
        run.user = user
        run.save()


def _reach(run: Run) -> tuple[bool, int]:
    return bool(run.finished), run.place.get("step", 0)
