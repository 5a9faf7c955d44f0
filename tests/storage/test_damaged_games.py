"""Damage to a saved game costs as little as can be, is told, and leaves the original."""

import json
import random
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from sonic_tetris.app.storage.game_saver import GameSaver
from sonic_tetris.formats.journal import ProfileChange
from sonic_tetris.modes.table import MODES
from sonic_tetris.profile.load import load_profile
from sonic_tetris.session.choosing import choose
from sonic_tetris.session.run import Run
from sonic_tetris.session.session import Receivers
from sonic_tetris.storage import replay, unfinished
from sonic_tetris.storage.database import load_records
from sonic_tetris.storage.ended_games import retraced, save_ended_games
from sonic_tetris.storage.saved_game import Unfinished
from sonic_tetris.storage.step_checks import plausible
from sonic_tetris.timing.controls import MOVES
from tests.games import SHIPPED

RELEASED = Path(__file__).parents[1] / "stored" / "format-1" / "home"


def altered(line):
    """Still JSON, and still a line that a game might have."""
    data = json.loads(line)
    if isinstance(data, dict):
        data["seed" if "seed" in data else "t"] += 1
    else:
        data[2] = "right" if data[2] != "right" else "left"
    return json.dumps(data).encode() + b"\n"


DAMAGES = {
    "deleted": lambda lines, n: lines[:n] + lines[n + 1 :],
    "doubled": lambda lines, n: lines[: n + 1] + lines[n:],
    "swapped": lambda lines, n: [*lines[:n], lines[n + 1], lines[n], *lines[n + 2 :]],
    "altered": lambda lines, n: [*lines[:n], altered(lines[n]), *lines[n + 1 :]],
    "spoilt": lambda lines, n: [*lines[:n], b"\xff?" + lines[n][9:], *lines[n + 1 :]],
    "zeroed": lambda lines, n: [*lines[:n], bytes(len(lines[n]) - 1) + b"\n", *lines[n + 1 :]],
    "junk before": lambda lines, n: [*lines[:n], b"junk\n", *lines[n:]],
}


def muddle(run, seed, keys=60):
    chance = random.Random(seed)
    for n in range(keys):
        t = run.t + chance.choice([10, 200, 900, 2500])
        run.key(t, chance.choice(["tap", "tap", "down", "up"]), chance.choice([*MOVES, "say_fit"]))
        run.settle()
        if n == keys // 2:
            run.renegotiate(replace(run.profile, tempo=80))


def playing(game):
    saver = GameSaver(game, "")
    run = Run(game.setup, game.profile, Receivers(journal=saver.write))
    run.retrace(game.lines)
    return saver, run


def put_aside(saver, run, over=False):
    run.aside(run.t, "pause")
    run.stop()
    assert saver.finish(run, over).troubles == ()


@pytest.fixture
def crashed():
    """So it has no replay."""
    saver, run = playing(Unfinished(choose("zen", 3), load_profile("sonic"), []))
    muddle(run, 0, 14)
    saver.hand_over().let_go()
    return saver.game


@pytest.fixture
def released(home):
    shutil.copytree(RELEASED, home)
    return unfinished.load_unfinished(*unfinished.waiting())[0]


def lines_of(game):
    return game.path.read_bytes().splitlines(keepends=True)


def taken_up(game, lines):
    """Whatever is said is said once, and then the file as it was is kept."""
    for old in game.path.parent.glob("*.damaged"):
        old.unlink()
    game.path.write_bytes(b"".join(lines))
    found, said = unfinished.take_up(game.path)
    found.let_go()
    kept = [path.read_bytes() for path in game.path.parent.glob("*.damaged")]
    assert kept == [b"".join(lines)] * bool(said)
    again = unfinished.load_unfinished(game.path)[0]
    assert (again.lines, again.damage) == (found.lines, "")
    return found, said or ""


def steps_of(game):
    return [line for line in game.lines if not isinstance(line, ProfileChange)]


@pytest.mark.slow
@pytest.mark.parametrize("which", ["crashed", "released"])
@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\n\n \n").encode(),
        lambda text: ("\n" + text.rstrip()).encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("]\n[", "][").encode(),
        lambda text: text.encode("utf-16"),
    ],
    ids=["blank lines", "no last line break", "Notepad", "joined lines", "UTF-16"],
)
def test_layout_costs_nothing_and_play_goes_on(request, which, save):
    game = request.getfixturevalue(which)
    found, said = taken_up(game, [save(game.path.read_text())])
    assert (found.lines, said) == (game.lines, "")
    saver, run = playing(unfinished.take_up(game.path)[0])
    run.aside(run.t, "unpause")
    later = unfinished.load_unfinished(game.path)[0]
    assert (later.lines, later.damage) == (saver.hand_over().lines, "")


@pytest.mark.slow
@pytest.mark.parametrize("damage", DAMAGES)
def test_damage_to_any_line_but_the_last_is_told_and_costs_nothing(crashed, damage):
    lines = lines_of(crashed)
    for n in range(len(lines) - 1):
        found, said = taken_up(crashed, DAMAGES[damage](lines, n))
        assert (found.setup, found.profile) == (crashed.setup, crashed.profile)
        assert (found.lines, "none of it is lost" in said) == (crashed.lines, True)


def test_a_longer_gap_costs_what_follows_it(crashed):
    lines = lines_of(crashed)
    found, said = taken_up(crashed, lines[:10] + lines[13:])
    assert (found.lines, "goes back to the last point" in said) == (crashed.lines[:9], True)


@pytest.mark.parametrize("lost", [slice(5, 20), slice(-1, None), slice(0, 4), slice(None)])
def test_the_replay_of_a_game_that_was_put_aside_gives_back_any_steps(crashed, lost):
    saver, run = playing(unfinished.take_up(crashed.path)[0])
    run.aside(run.t, "unpause")
    put_aside(saver, run)
    lines = lines_of(crashed)
    del lines[lost]
    found, said = taken_up(crashed, lines)
    assert (steps_of(found), "was damaged" in said) == (steps_of(saver.game), True)


@pytest.mark.slow
@pytest.mark.parametrize("damage", DAMAGES)
def test_a_game_of_the_first_release_is_mended_from_its_replay(released, damage):
    lines = lines_of(released)
    # The last line is a pause, and a game that is taken up does pause again.
    for n in range(len(lines) - (damage in ("swapped", "doubled"))):
        found, said = taken_up(released, DAMAGES[damage](lines, n))
        assert (found.setup, steps_of(found)) == (released.setup, steps_of(released)), n
        # Nothing shows on which side of a step of the same millisecond a change of profile was.
        assert "was damaged" in said or (damage, n) in (("swapped", 33), ("swapped", 34)), n


@pytest.mark.slow
@pytest.mark.parametrize(
    ("damage", "line", "lines_kept"),
    [
        ("spoilt", b'[19560,"column_9"', 23),
        ("deleted", b'[20440,"hard"', 24),
        ("deleted", b'[21047,"spawn"', 25),
        ("deleted", b'[21476,"waited"', 29),
        ("swapped", b'[19560,"column_9"', 23),
        ("doubled", b'[14720,"cw"', 56),
        ("altered", b'[20440,"hard"', 24),
        ("deleted", b'[14720,"cw"', 24),
    ],
)
def test_without_a_replay_it_is_kept_for_as_long_as_it_makes_sense(
    released, home, damage, line, lines_kept
):
    shutil.rmtree(home / "replays")
    lines = lines_of(released)
    (n,) = (n for n, each in enumerate(lines) if each.startswith(line))
    found, said = taken_up(released, DAMAGES[damage](lines, n))
    assert "was damaged" in said
    assert found.lines[: n - 1] == released.lines[: n - 1]
    assert len(found.lines) <= lines_kept


def test_a_damaged_replay_does_not_spoil_a_sound_game(released, home):
    (path,) = home.glob("replays/*-zen.json")
    path.write_text(path.read_text().replace('"left left"', '"left"'))
    found, said = taken_up(released, lines_of(released))
    assert (found.lines, said) == (released.lines, "")


def test_steps_since_the_replay_outlast_damage_before_them(released):
    later = [b'[42020,"unpause","",93187,5614]\n', b'[43000,"hard","hard",607,5614]\n']
    found, said = taken_up(released, DAMAGES["spoilt"](lines_of(released), 9) + later)
    assert (retraced(found).game.tally.pieces, "none of it is lost" in said) == (10, True)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(len(SHIPPED)))
def test_a_sound_game_always_makes_sense(seed):
    setup, lines = choose(list(MODES)[seed % len(MODES)], seed), []
    muddle(Run(setup, load_profile(SHIPPED[seed]), Receivers(journal=lines.append)), seed)
    assert plausible(setup, [], lines) == lines


def test_a_file_with_no_game_left_in_it_is_set_aside(crashed):
    crashed.path.write_text("junk\n" * 1_000_000)
    game, said = unfinished.take_up(crashed.path)
    assert (game, "cannot be carried on" in said, unfinished.waiting()) == (None, True, [])


def test_an_ended_game_that_is_mended_is_recorded_with_its_true_score(released):
    released.mark_ended()
    released.path.write_bytes(b"".join(lines_of(released)[:20]))
    assert "Every move is still there" in " ".join(save_ended_games(""))
    played = load_records()[0].games[released.id]
    assert (played.reason, played.score, replay.kept()[0].id) == ("stopped", 540, released.id)
