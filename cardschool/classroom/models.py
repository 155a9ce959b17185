import secrets

from django.db import models
from django.urls import reverse

from cardschool.accounts.models import User

LONGEST_CLASS_NAME = 60


def fresh_token() -> str:
    return secrets.token_hex(8)


class ClassroomQuerySet(models.QuerySet["Classroom"]):
    def taught_by(self, teacher: User) -> "ClassroomQuerySet":
        return self.filter(models.Q(owner=teacher) | models.Q(pk__in=teacher.shared_classes.values("pk")))


class Classroom(models.Model):
    name = models.CharField(max_length=LONGEST_CLASS_NAME)
    # Protected, because deleting a class must delete its learners too: see ``enrolment.delete_class``.
    owner = models.ForeignKey(User, models.PROTECT, related_name="own_classes")
    co_teachers = models.ManyToManyField(User, related_name="shared_classes", blank=True)
    # Each is empty while its link is closed.
    join_token = models.CharField(max_length=16, unique=True, null=True, blank=True)
    invitation_token = models.CharField(max_length=16, unique=True, null=True, blank=True)
    hidden_games = models.JSONField(default=list, blank=True)
    archived = models.BooleanField(default=False)
    created = models.DateTimeField(auto_now_add=True)

    objects = ClassroomQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("classroom:report", args=[self.pk])

    @property
    def learners(self) -> models.QuerySet[User]:
        return User.objects.filter(enrolment__classroom=self)

    def register(self) -> list[User]:
        """The learners by name. Sorted here, because databases disagree about letter case."""
        return sorted(self.learners, key=lambda learner: (learner.name.casefold(), learner.namesake))


class Enrolment(models.Model):
    learner = models.OneToOneField(User, models.CASCADE, primary_key=True)
    classroom = models.ForeignKey(Classroom, models.PROTECT, related_name="enrolments")

    def __str__(self) -> str:
        return f"learner {self.learner_id} in class {self.classroom_id}"
