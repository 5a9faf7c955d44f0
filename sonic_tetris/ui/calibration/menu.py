"""The calibration's menu: four tasks, in any order or not at all, and then the proposals."""

from collections.abc import Callable
from functools import partial

from sonic_tetris.timing.calibration_tasks import Measured
from sonic_tetris.ui.calibration.answering import PressTask, ReactionTask
from sonic_tetris.ui.calibration.proposals import Review
from sonic_tetris.ui.calibration.speeds import HoldTask, PhraseTask
from sonic_tetris.ui.calibration.task import Report, Task
from sonic_tetris.ui.menu import Item, SteadyMenu
from sonic_tetris.ui.shell import Shell
from sonic_tetris.words import calibration as words

_Start = Callable[[Shell, Measured, Report], Task]

# Presses come first: the other tasks ignore what that one shows to be slips. The last two
# need a keyboard.
_TASKS: tuple[tuple[str, _Start, Callable[[Measured], object]], ...] = (
    (words.PRESSES, PressTask, lambda m: m.presses),
    (words.REACTIONS, ReactionTask, lambda m: m.reaction_ms),
    (words.HOLDING, HoldTask, lambda m: m.step_ms or m.cannot_hold),
    (words.PHRASES, PhraseTask, lambda m: m.note_gap_ms),
)


def start_calibration(shell: Shell) -> None:
    """Comes back to the screen that is on top now."""
    shell.push(Calibration(shell))


class Calibration(SteadyMenu):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, words.TITLE, self._rows, words.ABOUT)
        self.measured = Measured()

    def _rows(self) -> list[Item]:
        tasks = _TASKS if self.shell.input == "keys" else _TASKS[:2]
        has_tones = self.shell.usable_profile.channels.has_tones
        rows = [
            Item(
                words.DONE.format(task=title) if done(self.measured) else title,
                partial(self._begin, start),
            )
            for title, start, done in tasks
            if has_tones or start is not PhraseTask
        ]
        return [*rows, Item(words.TO_PROPOSALS, self._review)]

    def _begin(self, start: _Start) -> None:
        self.shell.push(start(self.shell, self.measured, self._report))

    def _report(self, measured: Measured, notice: str) -> None:
        self.measured = measured
        self.chosen += 1
        self.shell.back(notice)

    def _review(self) -> None:
        if self.measured == Measured():
            self.tell(words.NOTHING_MEASURED)
        else:
            self.shell.push(Review(self.shell, self.measured))
