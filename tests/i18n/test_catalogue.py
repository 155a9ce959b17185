import re

import pytest
from babel.messages.pofile import read_po

from cardschool.i18n import catalogues, extraction

PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|\{\w+\}")


def forms(value):
    return [value] if isinstance(value, str) else list(value)


@pytest.fixture(scope="module", params=catalogues.source_paths(), ids=lambda path: path.parts[-3])
def catalogue(request):
    with request.param.open("rb") as file:
        return [message for message in read_po(file) if message.id]


def test_the_catalogue_holds_exactly_the_messages_in_use(catalogue):
    in_use = {(message.context, message.id) for message in extraction.find_messages() if message.id}
    assert {(message.context, message.id) for message in catalogue} == in_use, "Run `make messages`."


def test_every_message_is_translated(catalogue):
    assert [message.id for message in catalogue if message.fuzzy or not all(forms(message.string))] == []


def test_every_form_keeps_its_placeholders(catalogue):
    changed = [
        message.id
        for message in catalogue
        for form in forms(message.string)
        if set(PLACEHOLDER.findall(form)) != set(PLACEHOLDER.findall(forms(message.id)[-1]))
    ]
    assert changed == []
