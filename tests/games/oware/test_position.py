import pytest

from tests.games.playing import loaded

oware = loaded("oware")
ELEVEN_PITS = "4-" * 11


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "15 parts .* not 1"),
        (f"{ELEVEN_PITS}0-0-S", "15 parts .* not 14"),
        (f"{ELEVEN_PITS}4-0--1-S", "15 parts .* not 16"),
        (f"{ELEVEN_PITS}4-0-0-W", "S or N, not 'W'"),
        (f"{ELEVEN_PITS}4-0-1-S", "48 seeds in all, not 49"),
        (f"{ELEVEN_PITS}3-0-0-S", "48 seeds in all, not 47"),
        (f"{ELEVEN_PITS}٤-0-0-S", "Pit f needs a number in the digits 0 to 9"),
        (f"{ELEVEN_PITS}+4-0-0-S", "Pit f needs a number"),
        (f"{ELEVEN_PITS}4--0-S", "South's store needs a number"),
        (f"{ELEVEN_PITS}4-0-49-S", "North's store holds at most 48"),
        pytest.param(f"{ELEVEN_PITS}{'9' * 5000}-0-0-S", r"Pit f holds at most 48 seeds, not '9{24}\.\.\.'", id="huge"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        oware.start(position=text)


def test_spaces_case_and_leading_zeros_do_not_matter():
    assert oware.start(position=f"  {ELEVEN_PITS} 004 - 0 - 0 - s\n") == oware.start()
