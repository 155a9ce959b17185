"""The paths of lessons, and the map of what has been learned."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cardschool.accounts.visitors import known_user
from cardschool.lessons.evidence import practice_url, progress_of
from cardschool.lessons.paths import courses_for, next_lesson, runs_for
from games import GAMES
from games.learning.courses import ASKABLE, lessons_teaching
from games.learning.mastery import Level


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    courses, runs = courses_for(request), runs_for(request)
    done = {lesson_id for lesson_id, run in runs.items() if run.finished}
    paths = [(course, sum(lesson.id in done for lesson in course.lessons)) for course in courses]
    context = {"paths": paths, "done": done, "begun": bool(runs), "next": next_lesson(courses, runs)}
    return render(request, "lessons/index.html", context)


@require_safe
def rule_map(request: HttpRequest) -> HttpResponse:
    user = known_user(request)
    levels = progress_of([user.pk])[user.pk].levels(user.rules_met) if user else {}
    maps = [
        (
            course,
            [
                {
                    "rule": rule,
                    "level": levels.get(rule.id, Level.NOT_MET),
                    "practice": practice_url([rule.id]) if rule.id in ASKABLE and rule.id in levels else "",
                    "lesson": next(iter(lessons_teaching([rule.id])), None),
                }
                for rule in GAMES[course.game].rules
            ],
        )
        for course in courses_for(request)
        if course.game
    ]
    return render(request, "lessons/map.html", {"maps": maps})
