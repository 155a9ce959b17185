"""Fetch and authorise. Another teacher's class, learner or assignment is as good as missing."""

from django.core.exceptions import PermissionDenied
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from cardschool.accounts.models import User
from cardschool.classroom.models import Classroom


def classroom_or_404(teacher: User, pk: int) -> Classroom:
    return get_object_or_404(Classroom.objects.taught_by(teacher), pk=pk)


def own_classroom(teacher: User, pk: int) -> Classroom:
    classroom = classroom_or_404(teacher, pk)
    if classroom.owner_id != teacher.pk:
        raise PermissionDenied(_("Only the teacher who made this class can do that."))
    return classroom


def learner_or_404(teacher: User, pk: int) -> User:
    learners = User.objects.filter(enrolment__classroom__in=Classroom.objects.taught_by(teacher))
    return get_object_or_404(learners.select_related("enrolment__classroom"), pk=pk)
