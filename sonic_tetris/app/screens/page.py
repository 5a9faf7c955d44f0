"""A screen that says and shows one text at a time, for tasks that are not a list of choices."""

from collections.abc import Sequence

from sonic_tetris.app.buttons import Button, named
from sonic_tetris.app.context import AppContext
from sonic_tetris.app.control_names import worded
from sonic_tetris.app.screen import Action
from sonic_tetris.app.screens.base import BaseScreen
from sonic_tetris.app.views import PageView, View
from sonic_tetris.text import menus as words
from sonic_tetris.text.sentences import sentences


class Page(BaseScreen):
    """A title and a text. `how` says what to do here, and answers any command that is passed on."""

    def __init__(self, context: AppContext, title: str, how: str) -> None:
        super().__init__(context)
        self.title = title
        self._how = how
        self.shown = ""

    @property
    def how(self) -> str:
        return self._how

    @property
    def where(self) -> str:
        """How F1 begins its answer."""
        return worded(self.context, words.PAGE_HELP, title=self.title)

    def enter(self, notice: str) -> Action:
        self.shown = notice
        self.say(sentences(notice, self.title, self.how))
        return None

    def obey(self, command: str) -> Action:
        self.announce(sentences(self.where if command == "help" else "", self.how))
        return None

    def view(self) -> View:
        return self.view_of(PageView(self.title, self.how, self.shown), self.buttons)

    @property
    def buttons(self) -> Sequence[Button]:
        return named("back")

    def tell(self, text: str) -> None:
        self.shown = text
        self.say(text)
