from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from cardschool import sql
from cardschool.accounts.models import User
from cardschool.play.models import Move, Seat, Table

pytestmark = pytest.mark.django_db


def typed_values(row):
    return [(type(value), value) for value in (getattr(row, field.attname) for field in row._meta.concrete_fields)]


@pytest.mark.parametrize("model", [Session, User, Table, Seat, Move])
def test_plain_sql_reads_what_the_orm_reads(client, model):
    client.post(client.post("/play/war/").url, {"seq": 0, "move": "flip"})
    plain = sql.Select(model, f"TRUE ORDER BY {model._meta.pk.column}")()
    assert plain
    assert list(map(typed_values, plain)) == list(map(typed_values, model.objects.order_by("pk")))


def test_a_number_too_large_for_the_database_finds_nothing():
    assert sql.Select(Table, "id = %s")(10**30) == []


def test_a_tap_is_dated_now(client):
    table = client.post("/play/war/").url
    Seat.objects.update(active=timezone.now() - timedelta(days=1))
    before = timezone.now()
    client.post(table, {"seq": 0, "move": "flip"})
    assert before <= Seat.objects.get(index=0).active <= timezone.now()


def test_an_expired_session_signs_nobody_in(client):
    table = client.post("/play/war/").url
    Session.objects.update(expire_date=timezone.now())
    assert client.get(table).status_code == 403
