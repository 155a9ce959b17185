from random import Random

import pytest

from cardschool.play import tables
from tests.play.players import Player


@pytest.fixture(autouse=True)
def _seeded_deals(monkeypatch):
    monkeypatch.setattr(tables, "RNG", Random(7))


@pytest.fixture
def player(db):
    return Player()
