"""A person's way through the courses that they may see."""

from collections.abc import Mapping, Sequence

from django.http import HttpRequest

from cardschool.accounts.visitors import games_for, known_user
from cardschool.lessons.models import Run
from games.learning.courses import COURSES
from games.learning.lesson import Course, Lesson


def courses_for(request: HttpRequest) -> list[Course]:
    shown = {game.id for game in games_for(request)}
    return [course for course in COURSES if not course.game or course.game in shown]


def runs_for(request: HttpRequest) -> dict[str, Run]:
    user = known_user(request)
    return {run.lesson: run for run in user.runs.defer("place")} if user else {}


def next_lesson(courses: Sequence[Course], runs: Mapping[str, Run], after: Lesson | None = None) -> Lesson | None:
    """The first unfinished lesson from ``after``, or else from the one last worked on, going round to the start."""
    path = [lesson for course in courses for lesson in course.lessons]
    begun = [lesson for lesson in path if lesson.id in runs]
    latest = after or max(begun, key=lambda lesson: runs[lesson.id].active, default=path[0])
    start = [lesson.id for lesson in path].index(latest.id)
    unfinished = (
        lesson for lesson in path[start:] + path[:start] if lesson.id not in runs or not runs[lesson.id].finished
    )
    return next(unfinished, None)
