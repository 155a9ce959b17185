from random import Random

import pytest

from cardschool.play import tables
from tests.lessons.learners import Learner


@pytest.fixture(autouse=True)
def _seeded_deals(monkeypatch):
    monkeypatch.setattr(tables, "RNG", Random(3))


@pytest.fixture
def learner(db):
    return Learner()
