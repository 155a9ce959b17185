import pytest

from tests.cast import browser_of, make_class, make_teacher


@pytest.fixture
def owner(db):
    return make_teacher()


@pytest.fixture
def classroom(owner):
    return make_class(owner)


@pytest.fixture
def teacher(owner):
    """The owner's browser."""
    return browser_of(owner)


@pytest.fixture
def thandi(classroom):
    return classroom.learners.get(name="Thandi Zulu")


@pytest.fixture
def sipho(classroom):
    return classroom.learners.get(name="Sipho Mkhize")
