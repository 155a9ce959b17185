import doctest
import re
from pathlib import Path

import pytest
from django.core.management import get_commands

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
REFERENCE = ROOT / "docs" / "reference.md"


def test_the_example_of_the_games_package_runs():
    failed, attempted = doctest.testfile(str(REFERENCE), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_lead_to_files(page):
    targets = re.findall(r'(?:\]\(|src=")([\w./-]+)[#)"]', page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_reference_names_every_command_and_setting():
    commands = {name for name, app in get_commands().items() if app.startswith("cardschool.")}
    code = "".join(path.read_text("utf-8") for path in (ROOT / "cardschool").rglob("*.py"))
    variables = set(re.findall(r'"CARDSCHOOL(?:_EMAIL)?(_\w+)"', code))
    reference = REFERENCE.read_text("utf-8")
    assert len(commands) > 5 < len(variables)
    assert [name for name in commands if f"`{name}" not in reference] == []
    assert [name for name in variables if f"{name}`" not in reference] == []
