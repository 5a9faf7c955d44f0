"""Every later version must read these files as this one does. Never change what is expected."""

from hashlib import sha256
from pathlib import Path

from sonic_tetris import simulate
from sonic_tetris.profile.as_data import all_settings_as_data
from sonic_tetris.profile.load import load_profile
from sonic_tetris.session.key_script import load_key_script
from sonic_tetris.session.position import load_position, position_as_dict

FOLDER = Path(__file__).parent / "format-1"
SETTINGS = {
    "timings": {
        "row_dwell": {"prefer": 3000, "min": 1500, "max": 9000},
        "lock": 2500,
        "spawn_delay": {"prefer": 250, "min": 250},
        "autorepeat": {"delay": 350, "interval": {"prefer": 120, "max": 500}},
        "key_dwell": 15,
    },
    "description": "Everything changed",
    "speedup": "guideline",
    "tempo": 90,
    "max_wait": 4000,
    "pace": 2.5,
    "drop_guard": 200,
    "confirm_drop": True,
    "bounce": 30,
    "rumble": False,
    "soft_drop": {"delay": 300, "interval": 100},
    "reaction": 900,
    "previews": 3,
    "keys": "left-hand",
    "bindings": {"hard": ["space", "enter"], "hint": [], "pause": ["keypad_0"]},
    "assists": {"placements": True, "hint": True, "undo": True},
    "channels": {
        "piece": {"say": "words", "automatic": False, "volume": 110, "weight": 2},
        "fit": {"say": "both", "automatic": False, "volume": 120, "weight": 3},
        "terrain": {"say": "words", "automatic": False, "volume": 130, "weight": 4},
        "next": {"say": "tones", "automatic": False, "volume": 70, "weight": 5},
        "hold": {"say": "off", "automatic": False, "volume": 60, "weight": 6},
    },
    "sound": {
        "output": "swapped",
        "volume": 80,
        "width": 75,
        "floor_hz": 200,
        "top_hz": 1800,
        "ambient": False,
        "ambient_volume": 50,
        "music": True,
        "music_volume": 40,
        "events": "words",
        "column": "marks",
        "low_point": False,
        "note_gap": 110,
        "refresh": "off",
        "previews": 2,
        "buffer": 1024,
    },
    "speech": {"rate": 250, "reader_rate": 400, "in_play": "reader", "output": "espeak"},
    "display": {
        "theme": "yellow-on-black",
        "marks": "letters",
        "outlines": True,
        "guides": True,
        "zoom": 150,
        "text": 200,
        "reduced_motion": True,
        "captions": False,
        "curtain": True,
        "full_screen": True,
        "buttons": "on",
    },
    "braille": {"game": True, "cells": 20, "rate": 9},
    "switches": {"count": 2, "step": 1200, "mouse": True},
}


def by_path(data, at=""):
    if not isinstance(data, dict):
        return {at: data}
    return {path: v for key in data for path, v in by_path(data[key], f"{at}.{key}").items()}


def test_the_profile():
    found = all_settings_as_data(load_profile(FOLDER / "profile.yaml"))
    assert by_path(found).items() >= by_path(SETTINGS).items()


def test_the_position():
    assert (
        position_as_dict(load_position(FOLDER / "position.yaml")).items()
        >= {
            "board": ["LL.......#", "###...####"],
            "queue": "IOSZ",
            "hold": "L",
            "piece": "T",
            "orientation": "2",
            "cells": [[3, 6], [4, 5], [4, 6], [5, 6]],
        }.items()
    )


def test_the_key_script_plays_the_same_game():
    keys = FOLDER / "keys.txt"
    inputs = load_key_script(keys)
    assert (len(inputs), inputs[4]) == (24, (2500, "up", "left"))
    end = simulate("marathon", "study-visual", 0, keys.read_text(), FOLDER / "position.yaml", 6000)[
        -1
    ]
    assert (end["score"], end["digest"]) == (146, "6bf68656213a74b31a402c44387d7ce1")


def test_no_stored_file_has_been_altered():
    """A new format gets a new folder. These stay as they are."""
    names = ("profile.yaml", "position.yaml", "keys.txt", "players-removed.json")
    paths = [FOLDER / name for name in names]
    paths += (FOLDER / "matches").iterdir()
    paths += (path for path in (FOLDER / "home").rglob("*") if path.is_file())
    found = {
        path.relative_to(FOLDER).as_posix(): sha256(path.read_bytes()).hexdigest()[:16]
        for path in paths
    }
    assert found == {
        "home/players/2/progress.json": "e11a126c2c22a8b5",
        "home/players/2/records.sqlite": "40365a5084a5bcc5",
        "home/players/2/replays/2026-12-25-162344-97992861e16c-marathon.json": "9c98883c2e98e4e7",
        "home/players/2/settings.yaml": "da8623117d62fb10",
        "home/players.json": "b9100df286203564",
        "home/progress.json": "0358f88da37cd6bd",
        "home/records.sqlite": "0dee0d9cff678ebc",
        "home/replays/2026-12-25-162341-380745b89774-marathon.json": "12e6a318ad2da3d2",
        "home/replays/2026-12-25-162341-913693dec6ea-ladder.json": "3e7a49e198d0688b",
        "home/replays/2026-12-25-162342-661318013acc-survival.json": "c4429cb3ad2d028e",
        "home/replays/2026-12-25-162343-172543cc0b16-dig.json": "22567c60d704d71a",
        "home/replays/2026-12-25-162344-021874742599-daily.json": "b7c538fad6a2ea61",
        "home/replays/2026-12-25-162344-383474ac4bd1-zen.json": "72685faabe83b6a3",
        "home/seats/0.json": "3d83eb183d3d909c",
        "home/settings.yaml": "98339ccea281633c",
        "home/unfinished/2026-12-25-162344-383474ac4bd1.jsonl": "fb672490b67ec93d",
        "keys.txt": "f1d0ca420fb76902",
        "matches/defense-line.json": "cbb5ed026a0131da",
        "matches/dig-duel.json": "2db5f612831c519b",
        "matches/garbage.json": "619054dd8b5f9e8f",
        "matches/race.json": "7e275bfb4ffb0022",
        "players-removed.json": "e3a8c8a16ba1b989",
        "position.yaml": "0a4df6c81a7bfa1b",
        "profile.yaml": "4e447c300a9cf481",
    }


def test_nor_has_the_study_or_the_match():
    paths = [FOLDER / "match-replay.json", *(FOLDER / "study").rglob("*")]
    files = {p.relative_to(FOLDER).as_posix(): p.read_bytes() for p in paths if p.is_file()}
    whole = b"".join(name.encode() + files[name] for name in sorted(files))
    assert (len(files), sha256(whole).hexdigest()[:16]) == (63, "44165f156dc3a751")
