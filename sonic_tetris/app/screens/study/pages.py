"""Consent, instructions and breaks."""

from collections.abc import Callable

from sonic_tetris.app.context import AppContext
from sonic_tetris.app.screens.menu import Item, Menu
from sonic_tetris.app.screens.study.menus import TaskMenu
from sonic_tetris.study.course import Consent, Notice, Rest
from sonic_tetris.text import taking_part as words
from sonic_tetris.text import times


class ConsentPage(TaskMenu):
    """It opens on an item that decides nothing."""

    def __init__(
        self,
        context: AppContext,
        consent: Consent,
        agree: Callable[[], object],
        refuse: Callable[[], object],
    ) -> None:
        super().__init__(context, words.CONSENT, consent.text, self._items)
        self._agree, self._refuse = agree, refuse

    def _items(self) -> list[Item]:
        # A scan comes to each item by itself, so there one press is not yet a choice.
        agree = self._make_sure if self.context.profile.switches.count == 1 else self._agree
        return [self.by_sentence, Item(words.AGREE, agree), Item(words.DECLINE, self._refuse)]

    def _make_sure(self) -> None:
        items = [Item(words.NOT_YET, self.context.back), Item(words.SURELY, self._agree)]
        self.chosen = 0
        self.context.push(Menu(self.context, words.SURE, lambda: items))


class NoticePage(TaskMenu):
    def __init__(self, context: AppContext, notice: Notice, done: Callable[[], object]) -> None:
        super().__init__(context, *notice, lambda: [Item(words.GO_ON, done), self.by_sentence])

    def enter(self, notice: str) -> None:
        self.chosen = 0
        super().enter(notice)


class RestPage(TaskMenu):
    """Its time passes under the pause menu too."""

    def __init__(
        self, context: AppContext, rest: Rest, taken_ms: int, done: Callable[[], object]
    ) -> None:
        """`taken_ms` of it passed before the study was started again."""
        text = words.REST_FOR.format(time=_spoken(max(0, rest.least_ms - taken_ms)))
        super().__init__(
            context, words.REST, text if rest.least_ms else words.REST_FREELY, self._items
        )
        self._until, self._done = context.now + rest.least_ms - taken_ms, done
        self._over = not rest.least_ms

    def enter(self, notice: str) -> None:
        if not self._over and self.context.now >= self._until:
            self._over, self.body = True, words.REST_OVER
        super().enter(notice)

    @property
    def situation(self) -> bool:
        """A scan that has gone to rest during the break starts again at its end."""
        return self._over

    def tick(self) -> None:
        if not self._over and self.context.now >= self._until:
            self.context.narrator.sound("hello")
            self.enter("")

    def _items(self) -> list[Item]:
        return [Item(words.GO_ON, self._done) if self._over else Item(words.HOW_LONG, self._tell)]

    def _tell(self) -> None:
        self.tell(words.TIME_LEFT.format(time=_spoken(max(0, self._until - self.context.now))))


def _spoken(ms: int) -> str:
    return times.spoken(times.rounded_up(ms))
