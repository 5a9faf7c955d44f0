import pytest

from sonic_tetris.files.errors import InputError
from sonic_tetris.session.key_script import MAX_BYTES, MAX_INPUTS, load_key_script, parse_key_script
from sonic_tetris.timing.controls import CONTROLS, Input


def test_every_control_can_be_pressed():
    script = "\n".join(f"0 tap {control}" for control in CONTROLS)
    assert parse_key_script(script) == [Input(0, "tap", control) for control in CONTROLS]


@pytest.mark.parametrize(
    "text",
    [
        "1500 down say_fit",
        "\ufeff# note\r\n\r\n  01500\tDOWN\u00a0Say-Fit  # why\r\n",
        "1.5 s down say fit",
        "1500ms down say_fit",
    ],
)
def test_spellings(text):
    assert parse_key_script(text) == [Input(1500, "down", "say_fit")]


def test_lines_are_sorted_by_time_alone():
    inputs = parse_key_script("9 up left\n9 down left\n1 tap cw")
    assert inputs == [(1, "tap", "cw"), (9, "up", "left"), (9, "down", "left")]


def test_an_empty_script_has_no_inputs():
    assert parse_key_script("") == []


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("5 tap lfet", "Did you mean left?"),
        ("5 tap rotate", "Did you mean cw?"),
        ("5 tap column_11", "column_1 to column_10"),
        ("5 press left", "Use down, up or tap"),
        ("5 left", "500 tap left"),
        ("tap left", "500 tap left"),
        ("5 tap", "500 tap left"),
        ("-5 tap left", "negative"),
        ("1,000 tap left", "two ways"),
        ("1.5 tap left", "1.5 s"),
        ("99999999999 tap left", "24 hours"),
    ],
)
def test_a_mistake_is_named_with_its_line(line, said):
    with pytest.raises(InputError) as caught:
        parse_key_script(f"0 tap cw\n\n{line}")
    assert str(caught.value).startswith("key script, line 3: ")
    assert said in caught.value.problem


def test_limits():
    with pytest.raises(InputError, match="more than 200,000 inputs"):
        parse_key_script("0 tap cw\n" * (MAX_INPUTS + 1))
    with pytest.raises(InputError, match="too large"):
        parse_key_script(" " * (MAX_BYTES + 1))


def test_a_file_from_notepad(tmp_path):
    path = tmp_path / "keys.txt"
    path.write_bytes("5 tap hard\r\n".encode("utf-16"))
    assert load_key_script(path) == [Input(5, "tap", "hard")]
