"""What a game came to, and what to do next."""

from collections.abc import Callable, Sequence

from sonic_tetris.play.run import Run
from sonic_tetris.timing import tempo
from sonic_tetris.ui.game_help import change_tempo, next_tempo
from sonic_tetris.ui.menu import Item, Menu
from sonic_tetris.ui.replay_screen import ReplayScreen
from sonic_tetris.ui.screen import Screen, sentences
from sonic_tetris.ui.shell import Shell
from sonic_tetris.words import helping
from sonic_tetris.words import menus as words
from sonic_tetris.words.describe import listed


class ResultMenu(Menu):
    def __init__(
        self,
        shell: Shell,
        run: Run,
        best: int | None,
        troubles: Sequence[str],
        new_game: Callable[[], Screen],
    ) -> None:
        """`best` is the score that this game could beat, if it is ranked."""
        self._run, self._new_game = run, new_game
        self._evidence = tempo.evidence(run.replay().steps)
        if self._evidence and next_tempo(shell, self._evidence.advice, 1) is None:
            self._evidence = None
        tally = run.game.tally
        about = [words.RESULT.format(score=tally.score, lines=tally.lines, level=tally.level)]
        if run.assists:
            used = listed([helping.ASSISTS[name] for name in run.assists])
            about.append(helping.ASSISTS_USED.format(assists=used))
        elif best is not None:
            about.append(words.NEW_BEST if tally.score > best else words.BEST.format(best=best))
        if self._evidence:
            about.append(helping.ADVICE[self._evidence.advice].format(**self._evidence._asdict()))
        title = words.GAME_OVER if run.game.over else words.ENDED
        super().__init__(shell, title, self._choices, sentences(*about, *troubles))

    def press(self, command: str) -> None:
        """One drop too many must not cut off the result and start another game."""
        if command != "space":
            super().press(command)

    def _choices(self) -> list[Item]:
        shell = self.shell
        way = self._evidence.advice if self._evidence else None
        offer = [Item(helping.TAKE_ADVICE[way], lambda: self._take(way))] if way else []
        return [
            Item(words.PLAY_AGAIN, lambda: shell.replace(self._new_game())),
            *offer,
            Item(words.THIS_REPLAY, lambda: shell.push(ReplayScreen(shell, self._run.replay()))),
            Item(words.MAIN, shell.back),
        ]

    def _take(self, way: str) -> None:
        self.tell(change_tempo(self.shell, way, 1))
