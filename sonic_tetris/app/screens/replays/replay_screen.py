"""Hear and watch a replay, and choose one from those that are kept."""

from pathlib import Path
from typing import Any

from sonic_tetris.app.context import AppContext
from sonic_tetris.app.screen import Screen, sentences
from sonic_tetris.app.screens.menu import Item, Menu
from sonic_tetris.app.screens.replays.match_replay_screen import MatchReplayScreen
from sonic_tetris.app.screens.replays.replaying import Replaying
from sonic_tetris.files.errors import InputError
from sonic_tetris.formats.document import is_count
from sonic_tetris.formats.replay import Replay
from sonic_tetris.match.match_replay import (
    KeptMatch,
    MatchReplay,
    kept_matches,
    load_any_replay,
    peek,
)
from sonic_tetris.session import reports
from sonic_tetris.session.playback import Playback
from sonic_tetris.storage.database import load_records
from sonic_tetris.storage.game_ids import began_at
from sonic_tetris.storage.replay import Kept, kept
from sonic_tetris.text import commands, lobby, modes
from sonic_tetris.text import replays as words


class ReplayScreen(Replaying[Playback]):
    def __init__(self, context: AppContext, replay: Replay, speed: float = 1) -> None:
        super().__init__(context, lambda out: Playback(replay, context.usable_profile, out, speed))
        self._clock_ms: Any = replay.end.get("clock")

    def finished(self, notice: str) -> None:
        session = self.session
        # At another speed, the playback's own clock is only near to the game's.
        clock_ms = self._clock_ms if is_count(self._clock_ms) else session.standing.clock_ms
        result = sentences(reports.game_name(session.setup), reports.outcome(session, clock_ms))
        outcome = result if session.matches else commands.DIGEST_DIFFERS
        self.context.back(sentences(words.OVER, outcome))


def screen_for(context: AppContext, replay: Replay | MatchReplay, speed: float = 1) -> Screen:
    if isinstance(replay, MatchReplay):
        return MatchReplayScreen(context, replay, speed)
    return ReplayScreen(context, replay, speed)


def watch(menu: Menu, path: Path) -> None:
    try:
        menu.context.push(screen_for(menu.context, load_any_replay(path)))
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
    context = parent.context
    replays: list[Kept | KeptMatch] = [*kept(context.player), *kept_matches(context.player)]
    if not replays:
        parent.tell(words.NONE_YET)
        return
    records, trouble = load_records(context.player)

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
    menu = Menu(context, words.REPLAYS, lambda: items)
    context.push(menu, trouble or "")
