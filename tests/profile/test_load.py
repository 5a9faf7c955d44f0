from dataclasses import replace
from operator import attrgetter

import pytest

from sonic_tetris.files.errors import InputError
from sonic_tetris.profile.find import list_profiles
from sonic_tetris.profile.load import MAX_CHAIN, load_profile
from sonic_tetris.profile.model import Autorepeat, Channel, Exact, Range, Repeat, Sound


def test_every_shipped_profile_is_complete_and_described():
    profiles = [load_profile(listed.name) for listed in list_profiles()]
    assert len(profiles) >= 7
    assert all(profile.description and not profile.notes for profile in profiles)


@pytest.mark.parametrize(("name", "ms"), [("study-visual", 300), ("study-sonic", 4000)])
def test_nothing_can_stretch_a_study_profile(name, ms):
    t = load_profile(name).timings
    timeouts = (t.lock, t.spawn_delay, t.autorepeat.delay, t.autorepeat.interval, t.key_dwell)
    assert t.row_dwell == Exact(ms)
    assert all(timeout == Exact(timeout.ms) for timeout in timeouts)


@pytest.mark.parametrize(
    ("text", "field", "expected"),
    [
        ("Row Dwell: 0300", "row_dwell", Exact(300)),
        ('row-dwell: "4000"', "row_dwell", Exact(4000)),
        ("row_dwell: no", "row_dwell", Exact(None)),
        ("lock: never", "lock", Exact(None)),
        ("spawn_delay: off", "spawn_delay", Exact(0)),
        ("key_dwell: off", "key_dwell", Exact(0)),
        ("lock: {prefer: 0,5 s, max: 1,5 s}", "lock", Range(500, None, 1500)),
        ("lock: {min: 1 s, max: 2 s}", "lock", Range(1000, 1000, 2000)),
        ("lock:\n    Prefer: 5", "lock", Range(5)),
        ("auto repeat: off", "autorepeat", None),
        (
            "autorepeat: {delay: {min: 9}, interval: 0}",
            "autorepeat",
            Autorepeat(Range(9, 9), Exact(0)),
        ),
    ],
)
def test_a_timeout_replaces_its_parents_whole(load, text, field, expected):
    timings = load(f"extends: sonic\ntimings:\n  {text}").timings
    assert timings == replace(load_profile("sonic").timings, **{field: expected})


@pytest.mark.parametrize(
    ("text", "field", "expected"),
    [
        ("speedup: Ten Levels", "speedup", "ten-levels"),
        ("speedup: off", "speedup", "none"),
        ("max_wait: off", "max_wait_ms", 0),
        ("drop_guard: never", "drop_guard_ms", 0),
        ("pace: 1,5", "pace", 1.5),
        ("soft_drop: off", "soft_drop", None),
        ("soft_drop: {delay: 1 s, interval: 0}", "soft_drop", Repeat(1000, 0)),
        ("previews: 03", "previews", 3),
        ("sound: {previews: 3}", "sound.previews", 3),
        ("sound: {volume: 80 %}", "sound.volume", 80),
        ("sound: {ambient: No}", "sound.ambient", False),
        ("sound: {refresh: never}", "sound.refresh_ms", None),
        ("sound: {buffer: 1024.0}", "sound.buffer", 1024),
        ("sound:\n  # volume: 5", "sound.volume", 100),
        ("speech: {rate: 200 wpm}", "speech.rate", 200),
        ("channels: {terrain: no}", "channels.terrain", Channel(say="off")),
        ("channels: {fit: words}", "channels.fit", Channel(say="words", weight=2)),
        ('description: "One\\e\\ntwo"', "description", "One two"),
    ],
)
def test_other_settings(load, text, field, expected):
    assert attrgetter(field)(load(f"extends: sonic\n{text}")) == expected


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("# nothing", None, "empty"),
        ("{}", None, "empty"),
        ("- lock", 1, "needs settings"),
        ("new_thing: 1\nformat: 2", 2, "newer version"),
        ("format: one", 1, "Use 1"),
        ("extends: sonik", 1, "Did you mean sonic?"),
        ("extends: gone.yaml", 1, "no such file"),
        ("extends: mine", 1, "extends itself"),
        ("extends: [sonic, speech]", 1, "one value"),
        ("timings:\n  row_dwel: 1", 2, "Did you mean row_dwell?"),
        ("timings:\n  gravity: 1", 2, "Use row_dwell, lock"),
        ("timings:\n  drop_guard: 1", 2, "top level"),
        ("timings:\nrow_dwell: 1", 2, "under timings"),
        ("timings:\n  lock:\n  min: 1", 3, "under a timeout"),
        ("timings:\n  lock:500", 2, 'Write "lock: 500"'),
        ("timings:\n  lock:\n    min:500", 3, 'Write "min: 500"'),
        ("timings:\n  lock: {min:500}", 2, 'Write "min: 500"'),
        ("timings:\n  lock:", 2, "no value"),
        ("timings:\n  lock: {prefer: 4,000}", 2, "two ways"),
        ("timings:\n  lock: {minimum: 4}", 2, "Did you mean min?"),
        ("timings:\n  lock: {max: 4}", 2, "Add prefer or min"),
        ("timings:\n  lock:\n    max: 1\n    min: 2", 4, "Swap them"),
        ("timings:\n  lock: {prefer: 1, min: 2}", 2, "below min"),
        ("timings:\n  lock: {prefer: 3, max: 2}", 2, "above max"),
        ("timings:\n  lock: {prefer: off}", 2, "cannot be off"),
        ("timings:\n  autorepeat: 200", 2, "both a delay and an interval"),
        ("timings:\n  autorepeat: {delay: 200}", 2, "both a delay and an interval"),
        ("soft_drop: {delay: {min: 1}, interval: 1}", 1, "one value"),
        ("pace: 0", 1, "Use a number"),
        ("pace: 1,500", 1, "1500 or 1.5"),
        ("previews: 6", 1, "from 1 to 5"),
        ("sound:\n  volume: 0.5", 2, "whole number from 0 to 200"),
        ("sound:\n  note_gap: 44", 2, "from 45 to 500"),
        ("sound:\n  refresh: 0", 2, "never"),
        ("sound:\n  buffer: 500", 2, "256, 512"),
        ("sound:\n  output: sterio", 2, "Did you mean stereo?"),
        ("channels:\n  terrain: on", 2, 'terrain cannot be "on". Use tones'),
    ],
)
def test_a_mistake_is_named_with_its_file_line_and_fix(load, text, line, said):
    with pytest.raises(InputError) as caught:
        load(text)
    assert said in caught.value.problem
    assert (caught.value.source.name, caught.value.line) == ("mine.yaml", line)


def test_quoted_text_is_short_and_safe_to_print(load):
    with pytest.raises(InputError) as caught:
        load('keys: "\\e[2J' + "x" * 9000 + '"')
    assert caught.value.problem.isprintable()
    assert len(caught.value.problem) < 150


def test_a_notepad_file_is_like_a_clean_one(load, tmp_path):
    clean = load("extends: sonic\ntimings:\n  row_dwell: 4000\n")
    path = tmp_path / "mine.yml"
    path.write_bytes("Extends: Sonic\r\nTimings:\r\n  Row Dwell: 4 s\r\n".encode("utf-16"))
    assert load_profile(path) == clean


@pytest.mark.parametrize(
    ("parent", "child", "stretchable"),
    [
        ("max_wait: 5", "timings: {lock: 9}", False),
        ("max_wait: 0", "timings: {lock: 9}\nmax_wait: 5", True),
        ("max_wait: 5", "timings: {lock: 9}\nmax_wait: 0", False),
        ("timings: {lock: 9}", "max_wait: 5", False),
        ("timings: {lock: 9}\nmax_wait: 5", "pace: 2", True),
    ],
)
def test_only_the_file_that_made_a_value_exact_lets_it_stretch(
    write, load, parent, child, stretchable
):
    write("parent.yaml", parent)
    assert load(f"extends: parent.yaml\n{child}").timings.lock == Exact(9, stretchable)


def test_timeouts_that_are_left_out_come_from_sonic_with_a_note(load):
    profile = load("timings: {row_dwell: 1, autorepeat: off, key_dwell: 0}")
    assert profile.timings.lock == load_profile("sonic").timings.lock
    assert (profile.pace, profile.speedup, profile.sound) == (1, "none", Sound())
    (note,) = profile.notes
    assert "does not set lock or spawn_delay" in note


def test_a_description_is_inherited_only_while_it_is_true(load):
    assert load("format: 1\nextends: speech") == replace(load_profile("speech"), name="mine")
    assert load("extends: speech\npace: 2").description == ""


@pytest.mark.parametrize("path", ["../base/a.yaml", "..\\base\\a.yaml", "../base/a"])
def test_a_parents_path_starts_at_the_childs_folder(write, path):
    write("base/a.yaml", "extends: b\nsound: {volume: 7}")
    write("base/b.yml", "sound: {volume: 1, output: left}")
    sound = load_profile(write("child/c.yaml", f"extends: {path}")).sound
    assert (sound.volume, sound.output) == (7, "left")


def test_a_fault_in_a_parent_names_the_parent(write, load):
    parent = write("parent.yaml", "\npace: fast")
    with pytest.raises(InputError) as caught:
        load("extends: parent.yaml")
    assert (caught.value.source, caught.value.line) == (parent, 2)


def test_a_loop_is_refused(write, load):
    write("other.yaml", "\nextends: ./mine.yaml")
    with pytest.raises(InputError, match=r"other.yaml, line 2: .* loop: mine.yaml and other.yaml"):
        load("extends: other.yaml")


def test_the_chain_has_a_limit(write):
    paths = [write("0.yaml", "pace: 3")]
    paths += [write(f"{n + 1}.yaml", f"extends: {n}.yaml") for n in range(MAX_CHAIN)]
    assert load_profile(paths[-2]).pace == 3
    with pytest.raises(InputError, match="More than 50"):
        load_profile(paths[-1])
