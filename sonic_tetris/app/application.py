"""The real-time loop, and what it does when focus or the sound device is lost."""

import gc
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager

import pygame

from sonic_tetris.app.braille_line import BrailleLine
from sonic_tetris.app.context import AppContext
from sonic_tetris.app.input.dispatcher import InputDispatcher
from sonic_tetris.app.narrator import Narrator
from sonic_tetris.app.screen import Screen, sentences
from sonic_tetris.app.screens.home.main_menu import MainMenu
from sonic_tetris.app.screens.home.players import who_is_playing
from sonic_tetris.platforms.desktop.audio import Device
from sonic_tetris.platforms.desktop.speech.speaker import Speaker
from sonic_tetris.platforms.desktop.window import NoWindowError, open_window
from sonic_tetris.profile.model import Profile
from sonic_tetris.storage.players import load_players, mend_players
from sonic_tetris.storage.progress import mend_progress
from sonic_tetris.storage.starting import StartingSettings
from sonic_tetris.text import menus as words

_LONGEST_SLEEP_MS = 50
_LAST_STRETCH_MS = 3
"""`pygame.event.wait` counts in whole milliseconds, and can overrun by two."""
_NAP_MS = 0.5
_REOPEN_MS = 1500
_ASLEEP_MS = 3000
_LAST_WORDS_S = 15
_GOODBYE_S = 2

FirstScreen = Callable[[AppContext], Screen]


def run(start: StartingSettings, first: FirstScreen | None = None) -> int:
    """Open the main menu, or `first` on top of it. Returns the status."""
    player, choice, saves_settings, notice = start
    profile = choice.profile()
    with devices(profile) as opened:
        if not opened:
            return 1
        speaker, device = opened
        context = AppContext(
            Narrator(speaker, device, profile), device, choice, player, saves_settings
        )
        # However the loop ends, a game in progress leaves its replay.
        with closing(Application(context)) as app:
            try:
                app.start(notice, first)
                app.loop()
            except Exception:
                context.quit()
                last_words(speaker, words.CRASHED)
                raise
            finally:
                context.quit()
        last_words(speaker, words.CLOSED, _GOODBYE_S)
    return 0


@contextmanager
def devices(profile: Profile) -> Iterator[tuple[Speaker, Device] | None]:
    """Opens the window too, or says why not and gives None. A signal then closes the window."""
    speaker = Speaker(profile.speech.reader_rate, profile.sound.volume)
    with ExitStack() as stack:
        stack.callback(pygame.quit)
        stack.callback(speaker.close)
        try:
            open_window()
        except NoWindowError as error:
            print(error, file=sys.stderr)
            last_words(speaker, str(error))
            yield None
            return
        device = stack.enter_context(closing(Device()))
        for name in ("SIGTERM", "SIGHUP", "SIGINT"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), _ask_to_quit)
        yield speaker, device


def exact_ms() -> float:
    """The shell's time, with its fraction."""
    # Before Python 3.13, `monotonic` moves in steps of 16 ms on Windows.
    return time.perf_counter_ns() / 1_000_000


class Application:
    def __init__(self, context: AppContext) -> None:
        self._context = context
        self._inputs = InputDispatcher(context)
        self._painter = self._inputs.painter
        self._braille = BrailleLine(context)
        context.peers.append(self._braille.follow)
        self._reopen_at = 0
        self._away = False

    def wake(self) -> str | None:
        """Start the sound and the shell's time. Returns why there is no sound, if there is none."""
        context = self._context
        why = context.device.open(context.profile.sound.buffer)
        context.now = int(exact_ms())
        self._reopen_at = context.now + _REOPEN_MS
        return why

    def start(self, notice: str, first: FirstScreen | None) -> None:
        context = self._context
        mended = filter(None, (mend_players(), mend_progress(context.player)))
        notice = sentences(notice, *(said for said in mended if said not in notice))
        if why := self.wake():
            notice = sentences(notice, words.NO_SOUND.format(why=why.rstrip(".")))
        if notice:
            print(notice, file=sys.stderr)
        if first:
            context.screens.append(MainMenu(context, offers_setup=False))
            context.push(first(context), notice)
            return
        shared = len(load_players()[0].names) > 1
        how = (
            words.GETTING_ABOUT.get(context.input, "") if context.progress.set_up or shared else ""
        )
        welcome = sentences(notice, words.TITLE, how)
        if shared:
            context.screens.append(MainMenu(context))
            context.push(who_is_playing(context), welcome)
        else:
            context.push(MainMenu(context), welcome)
        context.narrator.sound("hello")

    def loop(self) -> None:
        """Until the last screen has closed."""
        context, date_s = self._context, time.time()
        # A full collection of all that has been imported holds the GIL for longer than a buffer.
        gc.freeze()
        while context.screens:
            events = self.wait()
            # On Linux and macOS, the shell's time stands still while the computer sleeps.
            before_s, date_s = date_s, time.time()
            self.turn(events, int(exact_ms()), slept=(date_s - before_s) * 1000 > _ASLEEP_MS)

    def wait(self) -> list[pygame.event.Event]:
        """Sleep until a key or a deadline. A fixed frame rate would add its frame to every key."""
        context = self._context
        latest = context.now + _LONGEST_SLEEP_MS
        times = (context.top.deadline, self._inputs.deadline, self._painter.deadline, latest)
        beneath = (screen.keep_up_at for screen in context.screens)
        due = min(t for t in (*times, *beneath) if t is not None)
        while not (events := pygame.event.get()) and (left_ms := due - exact_ms()) > 0:
            if left_ms < _LAST_STRETCH_MS:
                time.sleep(min(left_ms, _NAP_MS) / 1000)
            elif first := pygame.event.wait(int(left_ms) - _LAST_STRETCH_MS + 1):
                return [first, *pygame.event.get()]
        return events

    def turn(self, events: list[pygame.event.Event], now: int, slept: bool = False) -> None:
        context = self._context
        if (slept or now - context.now > _ASLEEP_MS) and self._is_timed:
            # The computer slept or hung. The game must not have gone on unheard.
            context.top.interrupt("")
        context.now = now
        context.follow_voice()
        self._keep_up()
        for event in events:
            if context.screens:
                self._handle(event)
        context.narrator.poll(now)
        self._inputs.tick(self._away)
        if not context.screens:
            return
        context.top.tick()
        for command in self._braille.tick():
            if context.screens:
                self._inputs.braille(command)
        if not context.screens:
            return
        self._keep_up()
        self._mind_the_device()
        self._painter.paint()
        for screen in context.screens:
            screen.catch_up()

    def close(self) -> None:
        self._braille.close()

    @property
    def _is_timed(self) -> bool:
        """Something will happen by itself, which nobody who is away should miss."""
        top = self._context.top
        return top.running or top.deadline is not None

    def _keep_up(self) -> None:
        screens = self._context.screens
        for screen in tuple(screens):
            if screen in screens:
                screen.keep_up()

    def _handle(self, event: pygame.event.Event) -> None:
        context = self._context
        match event.type:
            case pygame.QUIT:
                context.quit()
            case pygame.WINDOWFOCUSLOST:
                self._away = True
                context.held.clear()  # They may come up unseen.
                context.narrator.set_in_front(False)
                if self._is_timed:
                    context.top.interrupt("")
            case pygame.WINDOWFOCUSGAINED if self._away:
                self._away = False
                context.narrator.set_in_front(True)
                context.top.interrupt(words.TITLE)
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._painter.spoil()
            case pygame.AUDIODEVICEREMOVED if not event.iscapture and context.device.buffer:
                lost = context.device.open(context.profile.sound.buffer)
                self._reopen_at = context.now + _REOPEN_MS
                if lost:
                    print(words.SOUND_LOST, file=sys.stderr)
                context.top.interrupt(words.SOUND_LOST if lost else words.SOUND_CHANGED)
            case _:
                self._inputs.handle(event)

    def _mind_the_device(self) -> None:
        context = self._context
        if context.device.fault:
            raise RuntimeError(context.device.fault)
        # A try takes long enough to make a timer late, which a silent game gains nothing by.
        if (
            not context.device.buffer
            and context.now >= self._reopen_at
            and not context.narrator.muted
        ):
            self._reopen_at = context.now + _REOPEN_MS
            if context.device.open(context.profile.sound.buffer) is None:
                context.narrator.sound("hello")
                context.top.interrupt(words.SOUND_BACK)


def _ask_to_quit(*_: object) -> None:
    pygame.event.post(pygame.event.Event(pygame.QUIT))


def last_words(speaker: Speaker, text: str, wait_s: float = _LAST_WORDS_S) -> None:
    speaker.say(text)
    speaker.close(wait_s)
