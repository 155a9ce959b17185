"""A learner who works through the pages with the test client."""

from cardschool.lessons.models import Progress, Run
from games.learning.place import Place
from tests.scales import WeighedPlayer


def question_of(user):
    return Place.from_json(Run.objects.filter(user=user).latest("active").place).question


def wrong_answers(question):
    return [value for value in question.values if value not in question.right]


class Learner(WeighedPlayer):
    def open(self, lesson_id):
        return self.go_to(f"/lessons/{lesson_id}/")

    def go_to(self, url):
        self.url = url
        return self.get(url)

    def get(self, url):
        super().get(url)
        if onward := self.response.get("HX-Redirect"):
            return self._show(self.client.get(onward))
        return self

    @property
    def question(self):
        return question_of(self.user)

    @property
    def seq(self):
        return self.page.select_one("[name=seq]")["value"]

    @property
    def progress(self):
        return Progress.objects.get(user=self.user)

    def answer(self, value):
        return self.post(self.url, seq=self.seq, **{self.question.control: value})

    def answer_rightly(self):
        return self.answer(self.question.solution.value)

    def answer_wrongly(self):
        return self.answer(wrong_answers(self.question)[0])

    def reach_unhelped_question(self):
        while not self.read_on().has("[name=hint]"):
            self.answer_rightly()
        return self

    def work_through(self):
        while not self.read_on().has("[data-lesson-complete], [name=play]"):
            self.answer_rightly()
        return self
