import pytest
from hypothesis import given
from hypothesis import strategies as st

from sonic_tetris.files.durations import duration_ms, duration_ms_or_off
from sonic_tetris.files.errors import InputError
from sonic_tetris.files.tree import Text


def read(text):
    return duration_ms_or_off(Text("file", 7, text), "lock")


@pytest.mark.parametrize(
    ("ms", "spellings"),
    [
        (4000, ["4000", "4 s", "4s", "4 Seconds", "4000.0", "4.000 s", "4 000", "4_000", "+4000"]),
        (300, ["0300", "300ms", "300 MS", "0.3 s", ".3s", "0,300 s", "300 milliseconds"]),
        (2500, ["2.5 seconds", "2,5 sec"]),
        (1001, ["1.001 s"]),
        (60_000, ["1 min", "1 minute"]),
        (86_400_000, ["24 hours"]),
        (0, ["0", "0 s"]),
        (None, ["off", "OFF", "never", "no", "False"]),
    ],
)
def test_spellings(ms, spellings):
    assert {text: read(text) for text in spellings} == dict.fromkeys(spellings, ms)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("4,000", "4000 ms or 4 ms"),
        ("4.000", "4000 ms or 4 ms"),
        ("4.000 ms", "4000 ms or 4 ms"),
        ("1,500", "Write 1500 ms"),
        ("1,500 s", "1500 s or 1.5 s"),
        ("1,000,000", "Write 1000000 ms"),
        ("2.5", "write 2.5 s"),
        ("0,5", "write 0.5 s"),
        ("16.67 ms", "17 ms"),
        ("1.0000000000000000000000000000001 s", "whole number of milliseconds"),
        ("1:30", "90 s"),
        ("-1", "negative"),
        ("\u22122 s", "negative"),
        (".inf", "or off"),
        ("NaN", "or off"),
        ("25 hours", "at most 24 hours"),
        pytest.param("9" * 5000, "at most 24 hours", id="thousands of digits"),
        *((text, "not a time") for text in ("on", "none", "0x10", "1e999", "4 0", "1.2.3", "4 m")),
        ("", "lock has no value"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_refused_with_a_fix(text, said):
    with pytest.raises(InputError) as caught:
        read(text)
    assert said in caught.value.problem
    assert caught.value.line == 7


def test_off_is_refused_where_it_means_nothing():
    with pytest.raises(InputError, match="reaction cannot be off"):
        duration_ms(Text("file", 1, "off"), "reaction")


@given(st.integers(0, 86_400_000))
def test_seconds_are_exact_to_the_millisecond(ms):
    assert read(f"{ms // 1000}.{ms % 1000:03} s") == read(str(ms)) == ms
