"""Every later version must play this match replay to the same end. Never write the file again.

It is a match of Switch with an attack, a dropped line, a swap, and a player who gives up.
"""

import json
from pathlib import Path

from sonic_tetris.cli import main
from sonic_tetris.net.match_playback import Reel
from sonic_tetris.net.match_replay import load_any_replay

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
