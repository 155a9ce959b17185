from datetime import timedelta

import pytest
from django.utils import timezone

from cardschool.limits.models import Tally
from cardschool.limits.rates import Limit, TooMany

pytestmark = pytest.mark.django_db
TWICE = Limit("twice", most=2, seconds=60)


def test_each_key_has_its_own_allowance_until_the_window_ends():
    for key in ("one", "one", "other"):
        TWICE.spend(key)
    with pytest.raises(TooMany) as refusal:
        TWICE.spend("one")
    assert 0 < refusal.value.seconds <= 60
    Tally.objects.update(expires=timezone.now() - timedelta(seconds=1))
    TWICE.spend("one")
    assert list(Tally.objects.values_list("count", flat=True)) == [1]


def test_no_address_is_kept():
    TWICE.spend("10.1.2.3")
    assert "10.1.2.3" not in Tally.objects.get().key
