"""Every later version must play these match replays to the same end. Never write them again.

The first is a match of Switch with an attack, a dropped line, a swap, and a player who gives up.
"""

import json
from pathlib import Path

import pytest

from sonic_tetris.cli import main
from sonic_tetris.match.match_playback import Reel
from sonic_tetris.storage.replay import load_any_replay

STORED = Path(__file__).parent / "format-1" / "match-replay.json"
DIGESTS = ["8c8960fea082e48fabad64a9f00421af", "0e64b25f9a36df5501796a4cdc4a5e2e"]


def test_its_log_comes_to_the_same_winner_and_digests():
    reel = Reel(replay := load_any_replay(STORED))
    reel.wind_to(reel.ends_at)
    assert (replay.seat, replay.profile.name, reel.replica.names) == (0, "sonic", ["Ann", "Bo"])
    assert (reel.replica.winner, reel.replica.result.digests) == ("Ann", DIGESTS)


def test_the_command_plays_it(capsys):
    assert main(["replay", str(STORED), "--headless"]) == 0
    end = json.loads(capsys.readouterr().out.splitlines()[-1])
    expected = {"t": 36_000, "event": "end", "reason": "goal", "winner": "Ann"}
    expected |= {"score": 1476, "lines": 5, "pieces": 28, "digest": DIGESTS[0]}
    assert expected.items() <= end.items()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rule", "winner", "lines", "digest"),
    [
        ("garbage", "Ann", 25, "47f62e6f0f244e9f991b42aa38be3eec"),
        ("race", "Bo", 41, "97fec3650b9412e6dfa6a3856cee0c07"),
        ("dig-duel", "Ann", 54, "ddcfb8dbeb97b645dd0d0d54ff1ae68f"),
        ("defense-line", "Ann", 4, "ba01bf3cdba3045205eb62e08f3c5a3b"),
    ],
)
def test_so_does_a_match_of_each_other_rule(rule, winner, lines, digest, capsys):
    assert main(["replay", str(STORED.parent / "matches" / f"{rule}.json"), "--headless"]) == 0
    end = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert (end["winner"], end["lines"], end["digest"]) == (winner, lines, digest)
