"""The first-run setup: its steps in order, and what each answer changes."""

import sys
from collections.abc import Callable
from functools import partial

from sonic_tetris.files.errors import InputError
from sonic_tetris.profile.adjust import with_timeout
from sonic_tetris.profile.model import Exact
from sonic_tetris.sonic import voice
from sonic_tetris.sonic.phrase import SILENCE, Phrase
from sonic_tetris.ui.menu import Item
from sonic_tetris.ui.screen import Screen, sentences
from sonic_tetris.ui.setup_pages import (
    READER_SCALE,
    Dial,
    Question,
    ReaderSpeed,
    Remark,
    Scale,
    Ways,
    large_hint,
    prompt,
    reader_sample,
)
from sonic_tetris.ui.setup_sound import ears_step, volume_step
from sonic_tetris.ui.shell import Shell
from sonic_tetris.words import access, menus
from sonic_tetris.words import setup as words

_FALL = ("timings.row_dwell", "timings.lock")


def start_setup(shell: Shell, notice: str = "") -> None:
    """Comes back to the screen that is on top now."""
    helps = access.HELPS.get(shell.input, "")
    switch = "" if shell.input == "switches" or shell.progress.set_up else words.SWITCH_HINT
    large = "" if shell.progress.set_up else large_hint(shell)
    welcome = sentences(notice, prompt(shell, words.WELCOME), helps, large, switch)
    shell.push(_Setup(shell).next_screen(), welcome)


class _Setup:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._ways = Ways(self._on, self._skip)
        self._again = shell.progress.set_up
        by_ear = bool(shell.device.buffer)
        self._steps: list[Callable[[], Screen]] = [
            *(partial(step, shell, self._ways) for step in (volume_step, ears_step) if by_ear),
            self._reader,
            *([self._voice] if by_ear else []),
            self._echo,
            self._style,
            self._falling,
        ]

    def next_screen(self) -> Screen:
        return self._steps.pop(0)()

    def _on(self, notice: str) -> None:
        shell = self._shell
        shell.narrator.silence()
        if self._steps:
            shell.replace(self.next_screen(), notice)
        else:
            profile = words.PROFILE.format(name=shell.profile.name)
            self._leave(sentences(notice, words.FINISHED, profile))

    def _skip(self) -> None:
        """A newcomer who skips has met no menu yet."""
        how = "" if self._again else menus.GETTING_ABOUT.get(self._shell.input, "")
        self._leave(sentences(words.SKIPPED, how))

    def _leave(self, notice: str) -> None:
        shell = self._shell
        trouble = shell.remember(lambda progress: setattr(progress, "set_up", True))
        shell.narrator.silence()
        what_next = "" if self._again else words.WHAT_NEXT
        shell.back(sentences(notice, "" if trouble in notice else trouble, what_next))

    def _reader(self) -> Screen:
        """A voice whose rate the game sets needs no timing, and the result would change it."""
        shell = self._shell
        if not shell.narrator.sets_rate:
            return ReaderSpeed(shell, self._ways)
        sample = partial(reader_sample, shell)
        return Dial(shell, self._ways, words.MENU_VOICE, words.MENU_VOICE_HOW, READER_SCALE, sample)

    def _voice(self) -> Screen:
        def sample() -> Phrase:
            return voice.recorded(words.VOICE_SAMPLE, self._shell.profile.speech.rate) or SILENCE

        scale = Scale("speech.rate", voice.RATES, words.READER_NOW, words.READER_ENDS)
        return Dial(self._shell, self._ways, words.VOICE, words.VOICE_HOW, scale, sample)

    def _echo(self) -> Screen:
        how = words.ECHO_HOW.format(tip=words.ECHO_TIPS.get(sys.platform, ""))
        return Remark(self._shell, self._ways, words.ECHO, how)

    def _style(self) -> Screen:
        shell = self._shell

        def answer(name: str) -> None:
            try:
                self._on(shell.choose(name))
            except InputError as error:
                question.tell(error.spoken)

        def keep() -> None:
            self._steps.clear()
            self._on("")

        items = [Item(label, partial(answer, name)) for name, label in words.STYLES.items()]
        # Enter at every prompt must never take a profile away from someone who has one.
        if self._again or shell.profile.name != "sonic" or not shell.saves_settings:
            items.insert(0, Item(words.KEEP.format(name=shell.profile.name), keep))
        question = Question(shell, self._ways, words.STYLE, words.CHOOSE_HOW, items)
        return question

    def _falling(self) -> Screen:
        shell = self._shell
        waiting = shell.profile.timings.row_dwell == Exact(None)

        def falls() -> None:
            if not waiting:
                self._on("")
                return
            shell.use(shell.choice.without(_FALL))
            self._on(shell.change({}))

        def waits() -> None:
            profile = shell.profile
            if profile.name == "sonic":
                self._on(shell.choose("untimed"))
            else:
                off = with_timeout(profile, "row_dwell", None) | with_timeout(profile, "lock", None)
                self._on(shell.change(off))

        def answer(change: Callable[[], None]) -> None:
            try:
                change()
            except InputError as error:
                question.tell(error.spoken)

        items = [
            Item(words.FALLS, partial(answer, falls)),
            Item(words.WAITS, partial(answer, waits)),
        ]
        question = Question(shell, self._ways, words.FALLING, words.CHOOSE_HOW, items, int(waiting))
        return question
