import pytest
from django.core.management import call_command

from tests.wording.sheets import rows_in


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    path = tmp_path_factory.mktemp("wording") / "wording.xlsx"
    call_command("wording", "export", path)
    return path


@pytest.fixture
def rows(exported):
    return rows_in(exported)
