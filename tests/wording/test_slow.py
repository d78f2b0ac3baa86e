from datetime import UTC, datetime, timedelta

import pytest

from playhall.locales import set_language
from playhall.wording.slow import date_text, time_left_text


@pytest.mark.parametrize(
    ("minutes", "text"),
    [(-5, "0 minutes"), (59.9, "59 minutes"), (60, "1 hour"), (2879, "47 hours"), (2880, "2 days"), (4319, "2 days")],
)
def test_the_time_left_is_rounded_down(minutes, text):
    now = datetime(2027, 1, 1, tzinfo=UTC)
    assert time_left_text(now + timedelta(minutes=minutes), now) == f"{text} left"


def test_a_date_is_in_the_readers_language_and_time_zone():
    moment = datetime(2027, 2, 3, 21, 5).astimezone().astimezone(UTC)
    try:
        set_language("fr", "terminal")
        assert date_text(moment) == "mer. 3 févr., 21:05"
    finally:
        set_language("en", "terminal")
    assert date_text(moment) == "Wed, Feb 3, 21:05"
