"""From a class list to saved learners: read it, show the names, save them."""

from collections.abc import Mapping

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from cardschool.accounts.fields import LineField, posted
from cardschool.accounts.models import LONGEST_NAME, User
from cardschool.accounts.sessions import teachers_only
from cardschool.classroom import enrolment, roster
from cardschool.classroom.access import classroom_or_404
from cardschool.classroom.forms import NewClassForm
from cardschool.classroom.models import Classroom
from cardschool.limits.rates import Limit

UPLOADS = Limit("class lists", most=60, seconds=600)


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
    return _page(request, classroom, "add_learners", {})


@require_POST
@teachers_only
def save_learners(request: HttpRequest, teacher: User, pk: int) -> HttpResponse:
    classroom = classroom_or_404(teacher, pk)
    try:
        added = enrolment.add_missing(classroom, _names_in(request, "name"))
    except enrolment.ClassFull as full:
        messages.error(request, str(full))
        return redirect("classroom:learners", pk)
    messages.success(request, _("Learners added: %(count)d.") % {"count": len(added)})
    needs_work = not classroom.archived and not classroom.assignments.exists()
    return redirect("classroom:set_work" if needs_work else "classroom:learners", pk)


def _names_in(request: HttpRequest, field: str) -> list[str]:
    names = [name for name in map(LineField().to_python, request.POST.getlist(field)) if name]
    if any(len(name) > LONGEST_NAME for name in names):
        raise BadRequest
    return names


def _names_sent(request: HttpRequest) -> list[str]:
    if "found" in request.POST:
        return _names_in(request, "found")
    if "heading" in request.POST:
        raise roster.same_question(request.POST.get("names", ""), request.POST.getlist("heading"))
    if upload := request.FILES.get("file"):
        UPLOADS.spend(request.user.pk)
        return roster.read_file(upload.read(roster.MOST_BYTES + 1), upload.name or "")
    try:
        columns = list(dict.fromkeys(int(index) for index in request.POST.getlist("column") if index))
    except ValueError:
        raise BadRequest from None
    return roster.read_text(request.POST.get("names", ""), columns or None)


def _show_names(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    """The list itself is never stored: between steps, the names wait in the teacher's page."""
    pasted = {"names": [text]} if (text := request.POST.get("names")) and not request.FILES else {}
    try:
        names = _names_sent(request)
    except roster.WhichColumn as question:
        again = {"names": [question.text], "heading": question.headings}
        return _page(request, classroom, "which_column", again, question=question)
    except roster.RosterError as error:
        return _page(request, classroom, "add_learners", pasted, error=error.message)
    new = enrolment.missing(classroom, names)
    if classroom.enrolments.count() + len(new) > roster.MOST_LEARNERS:
        return _page(request, classroom, "add_learners", pasted, error=str(enrolment.ClassFull()))
    return _page(request, classroom, "names_found", {"found": names}, new=new, known=roster.not_yet_there(names, new))


def _page(
    request: HttpRequest, classroom: Classroom, name: str, again: Mapping[str, list[str]], **context: object
) -> HttpResponse:
    """``again`` is what draws this page once more when it is posted to ``add_learners``, after a change of language."""
    context |= {
        "classroom": classroom,
        "again": MultiValueDict(again),
        "language_next": reverse("classroom:add_learners", args=[classroom.pk]),
    }
    return render(request, f"classroom/{name}.html", context)
