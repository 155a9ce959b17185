from tests.cast import browser_of, make_class, make_teacher
from tests.pages import soup


def test_a_guests_table_comes_along(db):
    learner = make_class(make_teacher()).learners.first()
    phone = browser_of()
    table = phone.post("/play/war/").url
    phone.post("/sign-in/", {"code": learner.code, "bring_progress": "on"})
    assert soup(browser_of(learner).get(table)).select_one(".felt")
