from typing import Any

from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils.safestring import SafeString

from cardschool.accounts.models import User
from cardschool.accounts.visitors import known_user
from cardschool.addresses import Link
from cardschool.classroom import work
from cardschool.classroom.marks import Status
from cardschool.classroom.tasks import DealTask, LessonTask
from cardschool.i18n.choice import say
from cardschool.lessons.models import Try
from cardschool.teaching.models import Deal
from games import RULES
from games.learning.courses import LESSONS
from games.learning.lesson import Lesson

register = template.Library()


@register.inclusion_tag("classroom/_share.html")
def share(request: HttpRequest, path: str, words: str) -> dict[str, Any]:
    """A link to paste, to send by WhatsApp with ``words``, or to scan."""
    link = Link.to(request, path)
    return {"link": link, "message": f"{words}\n{link.url}"}


@register.simple_tag
def sign_in_address(request: HttpRequest) -> Link:
    return Link.to(request, reverse("accounts:sign_in"))


@register.simple_tag
def card_qr(request: HttpRequest, learner: User) -> SafeString:
    return Link.to(request, reverse("accounts:sign_in", query={"code": learner.code})).qr


@register.simple_tag
def due_work(request: HttpRequest) -> list[work.Effort]:
    user = known_user(request)
    return work.due_for(user) if user and user.is_learner else []


@register.simple_tag
def work_after(request: HttpRequest, finished: Lesson | Deal) -> work.Effort | None:
    """If this was set for the learner and is done: the work to go on with, or else the work that it completed."""
    user = known_user(request)
    efforts = work.efforts_of(user) if user and user.is_learner else []
    task = DealTask(finished) if isinstance(finished, Deal) else LessonTask(finished.id)
    with_it = [
        effort for effort in efforts if (task, Status.DONE) in ((one, mark.status) for one, mark in effort.steps)
    ]
    return next((effort for effort in with_it + efforts if effort.next_task), with_it[0]) if with_it else None


@register.filter
def topic(tried: Try) -> str:
    """The rule that was asked about, or the lesson if it was about the cards themselves."""
    return say(RULES[tried.rule].title if tried.rule else LESSONS[tried.lesson].title)
