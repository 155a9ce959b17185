"""The things that an assignment asks a learner to do: lessons, practice and a deal."""

from dataclasses import dataclass
from typing import ClassVar

from django.urls import reverse
from django.utils.translation import gettext as _

from cardschool.classroom.models import Assignment
from cardschool.i18n.choice import say
from cardschool.teaching.models import Deal
from games import RULES
from games.learning.courses import ASKABLE, LESSONS, MISCONCEPTIONS, lessons_teaching
from games.learning.practice import Practice

QUESTIONS_PER_RULE = 5
QUESTIONS_PER_BELIEF = 10
MOST_QUESTIONS = 20


@dataclass(frozen=True)
class LessonTask:
    lesson_id: str

    @property
    def title(self) -> str:
        return say(LESSONS[self.lesson_id].title)

    @property
    def url(self) -> str:
        return reverse("lessons:lesson", args=[self.lesson_id])

    @property
    def projector_url(self) -> str:
        return reverse("teaching:project_lesson", args=[self.lesson_id])


@dataclass(frozen=True)
class PracticeTask:
    assignment_id: int
    practice: Practice
    lesson_id: ClassVar[str] = ""

    @property
    def title(self) -> str:
        """It names the rule and never the wrong idea, which a learner might take for the lesson."""
        first, *others = self.practice.rules
        return _("Practice: %(rule)s") % {"rule": say(RULES[first].title) + ("…" if others else "")}

    @property
    def url(self) -> str:
        return reverse("classroom:practice", args=[self.assignment_id])

    @property
    def questions(self) -> int:
        if self.practice.belief:
            return QUESTIONS_PER_BELIEF
        return min(QUESTIONS_PER_RULE * len(self.practice.rules), MOST_QUESTIONS)


@dataclass(frozen=True)
class DealTask:
    deal: Deal
    lesson_id: ClassVar[str] = ""

    @property
    def title(self) -> str:
        return _("Play this deal: %(title)s") % {"title": self.deal.shown_title}

    @property
    def url(self) -> str:
        return self.deal.get_absolute_url()

    @property
    def projector_url(self) -> str:
        return reverse("teaching:project_deal", args=[self.deal.pk])


Task = LessonTask | PracticeTask | DealTask


def of(assignment: Assignment) -> list[Task]:
    """In the course's order, without anything from a game that the class may not play."""
    hidden = assignment.classroom.hidden_games
    chosen = {*assignment.lessons, *(lesson.id for lesson in lessons_teaching(assignment.rules))}
    tasks: list[Task] = [
        LessonTask(lesson.id) for lesson in LESSONS.values() if lesson.id in chosen and lesson.game not in hidden
    ]
    belief = MISCONCEPTIONS.get(assignment.belief)
    wanted = [belief.rule] if belief else assignment.rules
    if rule_ids := tuple(rule_id for rule_id in ASKABLE if rule_id in wanted and RULES[rule_id].game not in hidden):
        tasks.append(PracticeTask(assignment.pk, Practice(rule_ids, belief)))
    if assignment.deal and assignment.deal.game not in hidden:
        tasks.append(DealTask(assignment.deal))
    return tasks


def title(tasks: list[Task]) -> str:
    if not tasks:
        return _("Work in a hidden game")
    return tasks[0].title + (f" (+{len(tasks) - 1})" if tasks[1:] else "")
