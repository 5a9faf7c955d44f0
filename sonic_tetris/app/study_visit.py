"""One sitting of a study, from the greeting to the last words, on any platform."""

from collections.abc import Callable

from sonic_tetris.app.application import Application
from sonic_tetris.app.ports import Ports
from sonic_tetris.app.screen import Replace
from sonic_tetris.app.screens.study.context import StudyContext
from sonic_tetris.app.screens.study.guide import Guide
from sonic_tetris.app.stack import ScreenStack
from sonic_tetris.app.storage.study_saver import StudySaver
from sonic_tetris.study.control import choice_between_games
from sonic_tetris.study.opening import Saved
from sonic_tetris.study.sitting import Sitting
from sonic_tetris.text import menus
from sonic_tetris.text import taking_part as words
from sonic_tetris.text.sentences import sentences
from sonic_tetris.visual.canvas import Canvas
from sonic_tetris.visual.menu_view import draw_menu


class StudyVisit:
    """Makes and opens a sitting's application. A turn of it can raise `StudySaveError`."""

    def __init__(
        self, ports: Ports, sitting: Sitting, voice_name: Callable[[str], str | None]
    ) -> None:
        """`voice_name` tells the records what speaks under a value of `speech.output`."""
        stack, self._sitting = ScreenStack(), sitting
        context = StudyContext(ports, stack, choice_between_games(sitting.opening_settings()))
        self.app = Application(context, stack)
        saver = StudySaver(sitting, ports, lambda: voice_name(context.profile.speech.output))
        self.guide = Guide(context, saver)

    def open(self, saved: Saved | None) -> None:
        """`saved` is offered to the participant, and never taken unasked."""
        if trouble := self.app.wake(words.NO_SOUND):
            self.app.context.report(trouble)
        welcome = words.WELCOME_BACK if self._sitting.resumed else words.WELCOME
        first = self.guide.begin(sentences(trouble, welcome), saved)
        assert isinstance(first, Replace)
        self.app.stack.start(first.screen, notice=first.notice)

    @property
    def farewell(self) -> str:
        """To be said once the last screen has closed."""
        if self._sitting.finished:
            return words.FINISHED
        if self._sitting.refused:
            return words.REFUSED
        return words.STOPPED if self._sitting.begun else words.NOT_BEGUN

    def show(self, text: str) -> None:
        """In the window, which no screen draws in any more."""
        window = self.app.context.ports.window
        if all(window.size):
            canvas = Canvas(window.size, window.fonts)
            draw_menu(canvas, self.app.context.profile.display, menus.TITLE, text, (), 0)
            window.paint(canvas.operations)
            window.show()
