import time
from urllib.parse import parse_qs, urlsplit

import pytest
from django.urls import reverse

from cardschool.accounts import attempts, codes, sessions
from cardschool.accounts.models import User
from tests.cast import browser_of, make_class, make_teacher, signed_in
from tests.pages import soup, text

SIGN_IN = "/sign-in/"
pytestmark = pytest.mark.django_db


@pytest.fixture
def pair():
    return list(make_class(make_teacher()).learners.order_by("pk"))


@pytest.fixture
def thandi(pair):
    return pair[0]


def idle_for(client, minutes):
    session = client.session
    session[sessions.LAST_ACTIVE] = int(time.time()) - minutes * 60
    session.save()


def test_the_alphabet_is_large_and_has_no_look_alikes():
    assert len(set(codes.ALPHABET)) >= 30
    assert not set("0O1ILS") & set(codes.ALPHABET)
    assert len(codes.fresh()) == 8


@pytest.mark.parametrize("typed", ["AB5D2345", "ab5d 2345", " a b 5 d-23 45\n", "absd234s", "ＡＢ５Ｄ２３４５"])
def test_a_code_is_forgiving(client, thandi, typed):
    User.objects.filter(pk=thandi.pk).update(code="AB5D2345")
    assert client.post(SIGN_IN, {"code": typed}).url == "/"
    assert signed_in(client) == thandi


@pytest.mark.parametrize("typed", ["", "22222222", "\0", "x" * 5000])
def test_a_wrong_code_says_so(thandi, typed):
    client = browser_of()
    assert "We do not know that code" in text(client.post(SIGN_IN, {"code": typed}))
    assert not signed_in(client)


def test_one_browser_guessing_does_not_lock_out_its_class(thandi):
    guesser, classmate = browser_of(), browser_of()
    guesser.get(SIGN_IN)
    for _ in range(attempts.WRONG_CODES_BY_BROWSER.most):
        assert guesser.post(SIGN_IN, {"code": "22222222"}).status_code == 200
    assert guesser.post(SIGN_IN, {"code": thandi.code}).status_code == 429
    classmate.get(SIGN_IN)
    assert classmate.post(SIGN_IN, {"code": thandi.code}).status_code == 302


def test_fresh_browsers_meet_the_limit_of_their_address(thandi, monkeypatch):
    assert attempts.WRONG_CODES_BY_ADDRESS.most >= 450 * 3
    monkeypatch.setattr(attempts, "WRONG_CODES_BY_ADDRESS", attempts.Limit("few", 2, 60))
    statuses = [browser_of().get(SIGN_IN, {"code": "22222222"}).status_code for _ in range(3)]
    assert statuses == [302, 302, 429]


@pytest.mark.parametrize(
    "wanted",
    ["//example.org/", "https://example.org/", "/\\example.org", "/\t/example.org", "javascript:x", "/a\r\nb: c", "me"],
)
def test_sign_in_never_leads_off_the_site(client, thandi, wanted):
    assert client.post(SIGN_IN, {"code": thandi.code, "next": wanted}).url == "/"


def test_a_scanned_card_asks_first_at_an_address_without_the_code(thandi):
    client = browser_of()
    page = client.get(SIGN_IN, {"code": thandi.code}, follow=True)
    assert page.redirect_chain == [("/sign-in/card/", 302)]
    assert "Is this you? Thandi Zulu" in text(page)
    assert thandi.code not in page.text
    assert not signed_in(client)
    client.post("/sign-in/card/", {"yes": ""})
    assert signed_in(client) == thandi


def test_a_scanned_card_is_forgotten_after_a_no(client, thandi):
    client.get(SIGN_IN, {"code": thandi.code})
    client.post("/sign-in/card/", {"no": ""})
    client.post("/sign-in/card/", {"yes": ""})
    assert not signed_in(client)


def test_an_old_card_says_that_it_no_longer_works():
    assert "This card no longer works" in text(browser_of().get(SIGN_IN, {"code": "22222222"}, follow=True))


def test_nothing_of_the_last_learner_stays(client, pair):
    thandi, sipho = pair
    client.post(SIGN_IN, {"code": thandi.code})
    client.post(reverse("set_language"), {"language": "en"})
    page = client.get("/me/")
    assert page["Cache-Control"] == "no-store"
    old_session = client.session.session_key
    door = client.post(soup(page).select_one("header form.who")["action"], follow=True)
    assert "Thandi" not in door.text
    assert soup(door).html["lang"] == "zu"
    client.post(SIGN_IN, {"code": sipho.code})
    assert "Sipho Mkhize" in soup(client.get("/me/")).header.text
    assert not client.session.exists(old_session)
    assert signed_in(client).language == ""


def test_the_language_follows_a_learner_to_another_phone(client, thandi):
    browser_of().post(SIGN_IN, {"code": thandi.code})
    client.post(SIGN_IN, {"code": thandi.code})
    assert soup(client.get("/me/")).html["lang"] == "en"


def test_after_15_idle_minutes_nothing_is_recorded_until_the_learner_says_so(thandi):
    client = browser_of(thandi)
    idle_for(client, 15)
    asked = client.post(reverse("set_language"), {"language": "zu", "next": "/me/"})
    assert signed_in(client).language == ""
    page = client.get(asked.url)
    assert "Are you still Thandi Zulu?" in text(page)
    assert client.post(asked.url).url == "/me/"
    assert client.get("/me/").status_code == 200


def test_a_partial_request_is_sent_to_the_whole_question(thandi):
    client = browser_of(thandi)
    idle_for(client, 20)
    response = client.post("/me/", headers={"HX-Request": "true", "HX-Current-URL": "http://testserver/rules/"})
    assert parse_qs(urlsplit(response["HX-Redirect"]).query) == {"next": ["/rules/"]}


@pytest.mark.parametrize(("headers", "counts"), [({}, True), ({"HX-Request": "true"}, False)])
def test_polling_is_not_activity(thandi, headers, counts):
    client = browser_of(thandi)
    idle_for(client, 14)
    assert client.get("/me/", headers=headers).status_code == 200
    assert (time.time() - client.session[sessions.LAST_ACTIVE] < 60) == counts


@pytest.mark.parametrize("bring", [True, False])
def test_a_guest_chooses_whether_to_bring_progress(thandi, bring):
    guest = User.objects.create(rules_met=["war.flip"])
    client = browser_of(guest)
    assert soup(client.get(SIGN_IN)).select_one("[name=bring_progress]:not([checked])")
    client.post(SIGN_IN, {"code": thandi.code, **({"bring_progress": "on"} if bring else {})})
    assert signed_in(client).rules_met == (["war.flip"] if bring else [])
    assert User.objects.filter(pk=guest.pk).exists() != bring


def test_a_learner_cannot_be_merged_into_the_next(pair):
    thandi, sipho = pair
    browser_of(thandi).post(SIGN_IN, {"code": sipho.code, "bring_progress": "on"})
    assert User.objects.filter(pk=thandi.pk).exists()


def test_an_idle_learners_answer_and_move_are_not_stored(thandi):
    client = browser_of(thandi)
    table = client.post("/play/war/").url
    idle_for(client, 16)
    for response in (client.post(table, {"seq": 0, "move": "flip"}), client.get("/lessons/war-ace/?after=0")):
        assert response.url.startswith(reverse("accounts:still_you"))
    assert not thandi.runs.exists()
    assert thandi.seats.get().table.moves.count() == 1


def test_a_wrong_code_and_a_change_of_language_keep_the_destination(thandi):
    phone = browser_of()
    refused = phone.post(soup(phone.get(SIGN_IN, {"next": "/work/7/"})).main.form["action"], {"code": "2222"})
    back_to = soup(refused).select_one("#languages [name=next]")["value"]
    again = phone.post(reverse("set_language"), {"language": "zu", "next": back_to}, follow=True)
    assert phone.post(soup(again).main.form["action"], {"code": thandi.code}).url == "/work/7/"


def test_the_idle_question_can_be_read_in_another_language_and_is_still_asked(thandi):
    phone = browser_of(thandi)
    idle_for(phone, 16)
    question = phone.get("/lessons/").url
    page = phone.post(reverse("set_language"), {"language": "zu", "next": question}, follow=True)
    assert (soup(page).html["lang"], page.redirect_chain) == ("zu", [(question, 302)])
    assert phone.get("/lessons/").url == question


def test_playing_without_a_code_is_not_offered_under_somebodys_name(thandi):
    assert "Play without a code" in text(browser_of().get(SIGN_IN))
    assert "Play without a code" not in text(browser_of(thandi).get(SIGN_IN))


def test_a_teacher_who_tried_a_learners_code_finds_her_way_back(thandi):
    page = browser_of(thandi).get("/teach/", follow=True)
    assert "This page is for teachers. Sign in as a teacher" in text(page)


def test_a_wrong_code_keeps_the_wish_to_bring_progress(db):
    phone = browser_of(User.objects.create())
    for sent, ticked in (({"bring_progress": "on"}, True), ({}, False)):
        page = phone.post(SIGN_IN, {"code": "2222", **sent})
        assert soup(page).select_one("[name=bring_progress]").has_attr("checked") == ticked
