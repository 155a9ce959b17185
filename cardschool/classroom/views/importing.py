"""From a class list to saved learners: read it, show the names, save them."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from cardschool.accounts.fields import LineField, posted
from cardschool.accounts.models import LONGEST_NAME, User
from cardschool.accounts.sessions import teachers_only
from cardschool.classroom import enrolment, roster
from cardschool.classroom.access import classroom_or_404
from cardschool.classroom.forms import NewClassForm
from cardschool.classroom.models import Classroom


@teachers_only
def new_class(request: HttpRequest, teacher: User) -> HttpResponse:
    form = NewClassForm(teacher, posted(request))
    if not form.is_valid():
        return render(request, "classroom/new_class.html", {"form": form})
    classroom = form.save()
    if request.FILES or request.POST.get("names", "").strip():
        return _show_names(request, classroom)
    return redirect("classroom:learners", classroom.pk)


@teachers_only
def add_learners(request: HttpRequest, teacher: User, pk: int) -> HttpResponse:
    classroom = classroom_or_404(teacher, pk)
    if request.method == "POST":
        return _show_names(request, classroom)
    return render(request, "classroom/add_learners.html", {"classroom": classroom})


@require_POST
@teachers_only
def save_learners(request: HttpRequest, teacher: User, pk: int) -> HttpResponse:
    classroom = classroom_or_404(teacher, pk)
    names = [name for name in map(LineField().to_python, request.POST.getlist("name")) if name]
    if any(len(name) > LONGEST_NAME for name in names):
        raise BadRequest
    try:
        added = enrolment.add_missing(classroom, names)
    except enrolment.ClassFull as full:
        messages.error(request, str(full))
        return redirect("classroom:learners", pk)
    messages.success(request, _("Learners added: %(count)d.") % {"count": len(added)})
    return redirect("classroom:learners" if classroom.assignments.exists() else "classroom:set_work", pk)


def _names_sent(request: HttpRequest) -> list[str]:
    if upload := request.FILES.get("file"):
        return roster.read_file(upload.read(roster.MOST_BYTES + 1), upload.name or "")
    try:
        columns = list(dict.fromkeys(int(index) for index in request.POST.getlist("column") if index))
    except ValueError:
        raise BadRequest from None
    return roster.read_text(request.POST.get("names", ""), columns or None)


def _show_names(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    """The list itself is never stored: between steps, the names wait in the teacher's page."""
    context = {"classroom": classroom}
    try:
        names = _names_sent(request)
    except roster.WhichColumn as question:
        return render(request, "classroom/which_column.html", {**context, "question": question})
    except roster.RosterError as error:
        return render(request, "classroom/add_learners.html", {**context, "error": error.message})
    new = enrolment.missing(classroom, names)
    if classroom.enrolments.count() + len(new) > roster.MOST_LEARNERS:
        return render(request, "classroom/add_learners.html", {**context, "error": str(enrolment.ClassFull())})
    known = roster.not_yet_there(names, new)
    return render(request, "classroom/names_found.html", {**context, "new": new, "known": known})
