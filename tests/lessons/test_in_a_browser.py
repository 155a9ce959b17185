import pytest

from cardschool.accounts.models import User
from tests.lessons.learners import question_of, wrong_answers

FITS = """() => {
  const why = document.querySelector('#why'), controls = document.querySelector('.controls');
  return why.scrollHeight <= why.clientHeight + 1 && controls.getBoundingClientRect().bottom <= innerHeight + 1
    && document.documentElement.scrollWidth <= innerWidth;
}"""


def tap(page, selector):
    assert page.evaluate(FITS)
    page.evaluate("document.querySelector('.felt').classList.add('old')")
    page.click(selector)
    page.wait_for_selector(".felt:not(.old), [data-lesson-complete]")


@pytest.mark.parametrize("lesson_id", ["war-three-down", "blackjack-ace", "durak-trumps"])
def test_a_guest_takes_a_lesson_with_one_miss_on_one_screen(phone, lesson_id):
    phone.goto(f"/lessons/{lesson_id}/")
    missed = False
    while not phone.locator("[data-lesson-complete]").count():
        if phone.locator("[rel=next]").count():
            tap(phone, "[rel=next]")
            continue
        question = question_of(User.objects.get())
        answer = question.solution.value if missed else wrong_answers(question)[0]
        tap(phone, f"[name={question.control}][value='{answer}']")
        assert phone.locator("#why .right" if missed else "#why .refused").is_visible()
        missed = True
    assert phone.get_by_role("link", name="Isifundo esilandelayo").is_visible()


def test_practice_works_without_javascript(new_phone):
    page = new_phone(java_script_enabled=False)
    page.goto("/practice/?rules=durak.out")
    page.click("[rel=next]")
    page.press(f"[name=answer][value={question_of(User.objects.get()).solution.value}]", "Enter")
    page.wait_for_selector("#why .right [data-level=practising]")
    assert page.url.endswith("/practice/?rules=durak.out")
