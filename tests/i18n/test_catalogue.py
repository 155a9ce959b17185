import pytest

from cardschool.i18n import catalogues, entries, extraction


@pytest.fixture(scope="module", params=catalogues.source_paths(), ids=lambda path: path.parts[-3])
def catalogue(request):
    return entries.messages(entries.load(request.param))


def test_the_catalogue_holds_exactly_the_messages_in_use(catalogue):
    in_use = {(message.context, message.id) for message in entries.messages(extraction.find_messages())}
    assert {(message.context, message.id) for message in catalogue} == in_use, "Run `make messages`."


def test_every_message_is_translated(catalogue):
    assert [message.id for message in catalogue if message.fuzzy or not entries.is_translated(message)] == []


def test_every_form_keeps_its_placeholders_and_brings_no_markup(catalogue):
    assert [
        (message.id, fault) for message in catalogue for fault in entries.faults_of(message, entries.forms(message))
    ] == []
