"""How far learners are with a task. It is read from what they did: doing work writes nothing to the classroom."""

from collections.abc import Collection, Mapping
from enum import StrEnum
from typing import NamedTuple

from django.db.models import Count, F, Q
from django.utils.translation import gettext as _

from cardschool.classroom.models import Assignment
from cardschool.classroom.tasks import DealTask, LessonTask, PracticeTask
from cardschool.lessons import evidence
from cardschool.lessons.models import PRACTICE, STUCK_AFTER, Run
from cardschool.play.models import Seat

Runs = Mapping[tuple[int, str], Run]


class Status(StrEnum):
    STUCK = "stuck"
    NOT_STARTED = "not-started"
    BUSY = "busy"
    DONE = "done"

    @property
    def label(self) -> str:
        match self:
            case Status.STUCK:
                return _("Stuck")
            case Status.NOT_STARTED:
                return _("Not started")
            case Status.BUSY:
                return _("Busy")
            case Status.DONE:
                return _("Done")


class Mark(NamedTuple):
    status: Status
    late: bool = False
    together: bool = False
    answered: int = 0


UNTOUCHED = Mark(Status.NOT_STARTED)
TOGETHER = Mark(Status.DONE, together=True)


def for_lesson(task: LessonTask, assignment: Assignment, user_ids: Collection[int], runs: Runs) -> dict[int, Mark]:
    """A lesson that was finished before it was set is done."""
    together = task.lesson_id in assignment.done_together
    marks = dict.fromkeys(user_ids, TOGETHER if together else UNTOUCHED)
    for user_id in user_ids:
        run = runs.get((user_id, task.lesson_id))
        if run and run.finished:
            marks[user_id] = Mark(Status.DONE, late=not together and assignment.is_late(run.finished))
        elif run and not together:
            marks[user_id] = Mark(_unfinished(run.misses_in_a_row))
    return marks


def for_practice(task: PracticeTask, assignment: Assignment, user_ids: Collection[int], runs: Runs) -> dict[int, Mark]:
    """Only questions answered since the work was set count."""
    tries = evidence.practice_since(user_ids, assignment.created).filter(rule__in=task.practice.rules)
    by_the_deadline = Q(created__lte=assignment.deadline) if assignment.deadline else None
    counts = tries.values_list("user").annotate(answered=Count("pk"), in_time=Count("pk", filter=by_the_deadline))
    marks = dict.fromkeys(user_ids, UNTOUCHED)
    for user_id, answered, in_time in counts:
        if answered >= task.questions:
            marks[user_id] = Mark(Status.DONE, late=in_time < task.questions, answered=task.questions)
        else:
            run = runs.get((user_id, PRACTICE))
            marks[user_id] = Mark(_unfinished(run.misses_in_a_row if run else 0), answered=answered)
    return marks


def for_deal(task: DealTask, assignment: Assignment, user_ids: Collection[int]) -> dict[int, Mark]:
    """A deal is done once any game from it has been played to the end."""
    refused = Count("table__moves", filter=Q(table__moves__accepted=False, table__moves__seat=F("index")))
    seats = Seat.objects.filter(user__in=user_ids, table__origin=task.url).annotate(refused=refused)
    marks = dict.fromkeys(user_ids, UNTOUCHED)
    for seat in seats.order_by("active"):
        if seat.user_id and marks[seat.user_id].status != Status.DONE:
            done = Mark(Status.DONE, late=assignment.is_late(seat.active))
            marks[seat.user_id] = done if seat.result else Mark(_unfinished(seat.refused))
    return marks


def _unfinished(misses: int) -> Status:
    return Status.STUCK if misses >= STUCK_AFTER else Status.BUSY
