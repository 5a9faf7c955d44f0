"""Stores one game: its journal while it runs, then its replay and its score."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from sonic_tetris.play.run import Run
from sonic_tetris.storage import replay
from sonic_tetris.storage.unfinished import Journal, Line, Unfinished
from sonic_tetris.ui.shell import Shell, attempt
from sonic_tetris.words import menus as words


class Keeper:
    """Nothing here raises: what could not be stored becomes a sentence, and play goes on."""

    def __init__(self, shell: Shell, game: Unfinished) -> None:
        self.trouble = ""
        """Met in mid-game, for the screen to say once."""
        self._shell = shell
        self._game = game
        self._journal: Journal | None = None
        self._opened = False

    def write(self, line: Line) -> None:
        if trouble := attempt(words.THIS_GAME, lambda: self._write(line)):
            self.trouble = trouble
            self._close()
        self._game.lines.append(line)

    def finish(self, run: Run, ranked_as: str | None, over: bool) -> list[str]:
        """`run` has ended. Unless it is `over`, it stays to be resumed."""
        if not self._opened:
            return []
        shell, score, kept = self._shell, run.game.tally.score, list[Path]()
        keep = lambda: kept.append(replay.keep(run.replay(), datetime.now(), shell.player))  # noqa: E731
        troubles = [
            attempt(words.THE_REPLAY, keep),
            shell.remember(
                lambda progress: progress.count_game(ranked_as if over else None, score)
            ),
        ]
        earlier = self._game.replay
        if not over:
            self._game.replay = kept[0].name if kept else earlier
            troubles.append(attempt(words.THIS_GAME, self._put_aside))
        self._close()
        with suppress(OSError):
            if over and (journal := self._game.path):
                # With no replay, the journal is all that is left of the game.
                journal.unlink() if kept else journal.rename(journal.with_suffix(".ended"))
            for *_, path in replay.kept(shell.player) if kept else ():
                if path.name == earlier != kept[0].name:
                    path.unlink()  # The new replay holds all that it did.
        return list(filter(None, troubles))

    def _put_aside(self) -> None:
        """Written whole, so that it is complete even if the disk was full for a while."""
        self._close()
        Journal(self._game, self._shell.player).close()

    def _write(self, line: Line) -> None:
        if not self._opened:
            self._opened = True
            self._journal = Journal(self._game, self._shell.player)
            self._game.path = self._journal.path
        if self._journal:
            self._journal.add(line)

    def _close(self) -> None:
        if self._journal:
            self._journal.close()
            self._journal = None
