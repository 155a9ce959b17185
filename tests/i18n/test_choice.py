import datetime

import pytest
from django import forms
from django.conf import settings
from django.template import Context, Template
from django.test import Client

from cardschool.accounts.models import User
from cardschool.i18n import choice
from tests.pages import soup, text

pytestmark = pytest.mark.django_db


def switch(client, language, back="/rules/war/"):
    return client.post("/i18n/setlang/", {"language": language, "next": back}, follow=True)


def test_isizulu_is_the_default_whatever_the_browser_asks_for(client):
    response = client.get("/", headers={"Accept-Language": "en-ZA,en;q=0.9"})
    assert soup(response).html["lang"] == response["Content-Language"] == "zu"
    assert "Ekhaya" in text(response)


def test_the_switch_returns_to_the_page_and_is_remembered(client):
    response = switch(client, "en")
    assert response.redirect_chain == [("/rules/war/", 302)]
    assert "The player who has all the cards wins." in text(response)
    assert soup(client.get("/")).select_one(".languages [aria-pressed=true]").text == "English"
    assert "Kunqoba umdlali onawo wonke amakhadi." in text(switch(client, "zu"))


def test_both_puts_marked_english_under_the_isizulu(client):
    page = soup(switch(client, "zu-en"))
    statement = page.select_one(".rule p")
    assert page.html["lang"] == "zu"
    assert statement.contents[-1].attrs == {"lang": "en"}
    assert "The player who has all the cards wins." in [small.text for small in page.select("small[lang=en]")]


def test_a_persons_choice_follows_them_to_another_phone(client):
    user, other_phone = User.objects.create(), Client()
    client.force_login(user)
    switch(client, "en")
    other_phone.force_login(user)
    assert other_phone.get("/")["Content-Language"] == "en"


@pytest.mark.parametrize("language", ["", "fr", "en-en", "zu-en-en", "../zu", "\x00"])
def test_a_language_that_is_not_offered_changes_nothing(client, language):
    assert switch(client, language).status_code == 400
    client.cookies[settings.LANGUAGE_COOKIE_NAME] = language
    assert client.get("/")["Content-Language"] == "zu"


def test_the_switch_never_leads_to_another_site(client):
    assert client.post("/i18n/setlang/", {"language": "en", "next": "https://example.org/"})["Location"] == "/"


@pytest.mark.parametrize("language", ["zu", "en"])
def test_error_pages_are_in_the_readers_language(language, monkeypatch):
    client = Client(enforce_csrf_checks=True, raise_request_exception=False)
    client.cookies[settings.LANGUAGE_COOKIE_NAME] = language
    monkeypatch.setattr("cardschool.i18n.catalogues.progress", lambda *arguments: 1 / 0)
    for response, status, title in (
        (client.post("/i18n/setlang/"), 403, "This page is out of date"),
        (client.get("/nowhere/"), 404, "There is no such page"),
        (client.get("/about/"), 500, "Something went wrong"),
    ):
        assert response.status_code == status
        assert soup(response).html["lang"] == language
        assert soup(response).h1.text == choice.translations(language).gettext(title)
        assert (title in text(response)) == (language == "en")


@pytest.mark.parametrize(("language", "day"), [("zu", "9 Mashi 2027"), ("en", "9 March 2027")])
def test_dates_put_the_day_first_and_count_24_hours(language, day):
    choice.activate(language)
    context = Context({"moment": datetime.datetime(2027, 3, 9, 12, 5, tzinfo=datetime.UTC)})
    shown = Template('{{ moment }} | {{ moment|date }} | {{ moment|date:"SHORT_DATE_FORMAT" }}').render(context)
    assert shown == f"{day}, 14:05 | {day} | 2027-03-09"


@pytest.mark.parametrize(
    ("field", "typed"),
    [
        (forms.CharField(), ""),
        (forms.CharField(), "\x00"),
        (forms.CharField(max_length=2), "abc"),
        (forms.IntegerField(), "a"),
        (forms.ChoiceField(choices=[("a", "a")]), "b"),
    ],
)
def test_djangos_own_form_errors_are_translated(field, typed):
    def errors(language):
        with choice.override(language), pytest.raises(forms.ValidationError) as invalid:
            field.clean(typed)
        with choice.override(language):
            return invalid.value.messages

    assert errors("zu") != errors("en")
