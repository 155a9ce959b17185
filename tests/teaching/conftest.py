import pytest

from cardschool.accounts.models import User
from cardschool.play import tables
from cardschool.teaching import deals
from games.durak.position import durak

# The learner, at seat 0, must answer the ace of spades. Only the trump six can.
DEFENCE = durak("6H 9D KS", "AS 7C QD", stock="8D JC 10H", attacker=1, moves="AS")
IN_SIGHT = {"6H", "9D", "KS", "AS", "10H"}
WON = durak("7S 8C", "9S 9C QC", moves="7S, take, pass, 8C, take")


@pytest.fixture
def learner(db, client):
    user = User.objects.create(role=User.Role.LEARNER, name="Thandi Zulu")
    client.force_login(user)
    return user


@pytest.fixture
def deal(db):
    return deals.make_deal(DEFENCE, User.objects.create(), "Trumps")


@pytest.fixture
def finished_table(client, learner):
    table = tables.seat_players(WON, {0: learner})
    client.get(table.get_absolute_url())
    return table
