"""Hear and watch a replay, and choose one from those that are kept."""

from pathlib import Path
from typing import Any

from sonic_tetris.files.errors import InputError
from sonic_tetris.net.match_replay import (
    KeptMatch,
    MatchReplay,
    kept_matches,
    load_any_replay,
    peek,
)
from sonic_tetris.play import reports
from sonic_tetris.play.playback import Playback
from sonic_tetris.storage.database import load_records
from sonic_tetris.storage.game_ids import began_at
from sonic_tetris.storage.replay import Kept, Replay, kept
from sonic_tetris.storage.stored import is_count
from sonic_tetris.ui.menu import Item, Menu
from sonic_tetris.ui.replaying import Replaying
from sonic_tetris.ui.rooms.match_replay_screen import MatchReplayScreen
from sonic_tetris.ui.screen import Screen, sentences
from sonic_tetris.ui.shell import Shell
from sonic_tetris.words import commands, lobby, modes
from sonic_tetris.words import replays as words


class ReplayScreen(Replaying[Playback]):
    def __init__(self, shell: Shell, replay: Replay, speed: float = 1) -> None:
        super().__init__(shell, lambda out: Playback(replay, shell.usable_profile, out, speed))
        self._clock_ms: Any = replay.end.get("clock")

    def finished(self, notice: str) -> None:
        stage = self.stage
        # At another speed, the playback's own clock is only near to the game's.
        clock_ms = self._clock_ms if is_count(self._clock_ms) else stage.standing.clock_ms
        result = sentences(reports.game_name(stage.setup), reports.outcome(stage, clock_ms))
        outcome = result if stage.matches else commands.DIGEST_DIFFERS
        self.shell.back(sentences(words.OVER, outcome))


def screen_for(shell: Shell, replay: Replay | MatchReplay, speed: float = 1) -> Screen:
    if isinstance(replay, MatchReplay):
        return MatchReplayScreen(shell, replay, speed)
    return ReplayScreen(shell, replay, speed)


def watch(menu: Menu, path: Path) -> None:
    try:
        menu.shell.push(screen_for(menu.shell, load_any_replay(path)))
    except InputError as error:
        menu.tell(error.spoken)


def _match_name(match: KeptMatch) -> str:
    game = words.MATCH_OF.format(rule=lobby.RULES[match.rule])
    if not (head := peek(match.path)):
        return game
    names, result = head
    if result.winner is not None:
        return words.WON_BY.format(game=game, name=names[result.winner])
    return (words.NO_WINNER if result.over else words.UNFINISHED).format(game=game)


def open_replays(parent: Menu) -> None:
    shell = parent.shell
    replays: list[Kept | KeptMatch] = [*kept(shell.player), *kept_matches(shell.player)]
    if not replays:
        parent.tell(words.NONE_YET)
        return
    records, trouble = load_records(shell.player)

    def item(replay: Kept | KeptMatch) -> Item:
        if isinstance(replay, KeptMatch):
            game = _match_name(replay)
        elif played := records.games.get(replay.id):
            game = f"{reports.mode_name(played.mode, played.rules)}, {reports.result(played)}"
        else:
            game = modes.NAMES[replay.mode]
        label = words.ITEM.format(game=game, when=began_at(replay.id))
        return Item(label, lambda: watch(menu, replay.path))

    items = [item(replay) for replay in sorted(replays, reverse=True)]
    menu = Menu(shell, words.REPLAYS, lambda: items)
    shell.push(menu, trouble or "")
