"""The real-time loop, and what it does when focus or the sound device is lost."""

import gc
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager

import pygame

from sonic_tetris.profile.model import Profile
from sonic_tetris.sonic.device import Device
from sonic_tetris.speech.speaker import Speaker
from sonic_tetris.storage.players import load_players, mend_players
from sonic_tetris.storage.progress import mend_progress
from sonic_tetris.storage.starting import Start
from sonic_tetris.ui.braille_line import BrailleLine
from sonic_tetris.ui.inputs import Inputs
from sonic_tetris.ui.main_menu import MainMenu
from sonic_tetris.ui.narrator import Narrator
from sonic_tetris.ui.players import who_is_playing
from sonic_tetris.ui.screen import Screen, sentences
from sonic_tetris.ui.shell import Shell
from sonic_tetris.ui.window import NoWindowError, open_window
from sonic_tetris.words import menus as words

_LONGEST_SLEEP_MS = 50
_LAST_STRETCH_MS = 3
"""`pygame.event.wait` counts in whole milliseconds, and can overrun by two."""
_NAP_MS = 0.5
_REOPEN_MS = 1500
_ASLEEP_MS = 3000
_LAST_WORDS_S = 15
_GOODBYE_S = 2

FirstScreen = Callable[[Shell], Screen]


def run(start: Start, first: FirstScreen | None = None) -> int:
    """Open the main menu, or `first` on top of it. Returns the status."""
    player, choice, saves_settings, notice = start
    profile = choice.profile()
    with devices(profile) as opened:
        if not opened:
            return 1
        speaker, device = opened
        shell = Shell(Narrator(speaker, device, profile), device, choice, player, saves_settings)
        # However the loop ends, a game in progress leaves its replay.
        with closing(App(shell)) as app:
            try:
                app.start(notice, first)
                app.loop()
            except Exception:
                shell.quit()
                last_words(speaker, words.CRASHED)
                raise
            finally:
                shell.quit()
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


class App:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._inputs = Inputs(shell)
        self._painter = self._inputs.painter
        self._braille = BrailleLine(shell)
        shell.peers.append(self._braille.follow)
        self._reopen_at = 0
        self._away = False

    def wake(self) -> str | None:
        """Start the sound and the shell's time. Returns why there is no sound, if there is none."""
        shell = self._shell
        why = shell.device.open(shell.profile.sound.buffer)
        shell.now = int(exact_ms())
        self._reopen_at = shell.now + _REOPEN_MS
        return why

    def start(self, notice: str, first: FirstScreen | None) -> None:
        shell = self._shell
        mended = filter(None, (mend_players(), mend_progress(shell.player)))
        notice = sentences(notice, *(said for said in mended if said not in notice))
        if why := self.wake():
            notice = sentences(notice, words.NO_SOUND.format(why=why.rstrip(".")))
        if notice:
            print(notice, file=sys.stderr)
        if first:
            shell.screens.append(MainMenu(shell, offers_setup=False))
            shell.push(first(shell), notice)
            return
        shared = len(load_players()[0].names) > 1
        how = words.GETTING_ABOUT.get(shell.input, "") if shell.progress.set_up or shared else ""
        welcome = sentences(notice, words.TITLE, how)
        if shared:
            shell.screens.append(MainMenu(shell))
            shell.push(who_is_playing(shell), welcome)
        else:
            shell.push(MainMenu(shell), welcome)
        shell.narrator.sound("hello")

    def loop(self) -> None:
        """Until the last screen has closed."""
        shell, date_s = self._shell, time.time()
        # A full collection of all that has been imported holds the GIL for longer than a buffer.
        gc.freeze()
        while shell.screens:
            events = self.wait()
            # On Linux and macOS, the shell's time stands still while the computer sleeps.
            before_s, date_s = date_s, time.time()
            self.turn(events, int(exact_ms()), slept=(date_s - before_s) * 1000 > _ASLEEP_MS)

    def wait(self) -> list[pygame.event.Event]:
        """Sleep until a key or a deadline. A fixed frame rate would add its frame to every key."""
        shell = self._shell
        latest = shell.now + _LONGEST_SLEEP_MS
        times = (shell.top.deadline, self._inputs.deadline, self._painter.deadline, latest)
        beneath = (screen.keep_up_at for screen in shell.screens)
        due = min(t for t in (*times, *beneath) if t is not None)
        while not (events := pygame.event.get()) and (left_ms := due - exact_ms()) > 0:
            if left_ms < _LAST_STRETCH_MS:
                time.sleep(min(left_ms, _NAP_MS) / 1000)
            elif first := pygame.event.wait(int(left_ms) - _LAST_STRETCH_MS + 1):
                return [first, *pygame.event.get()]
        return events

    def turn(self, events: list[pygame.event.Event], now: int, slept: bool = False) -> None:
        shell = self._shell
        if (slept or now - shell.now > _ASLEEP_MS) and self._is_timed:
            # The computer slept or hung. The game must not have gone on unheard.
            shell.top.interrupt("")
        shell.now = now
        shell.follow_voice()
        self._keep_up()
        for event in events:
            if shell.screens:
                self._handle(event)
        shell.narrator.poll(now)
        self._inputs.tick(self._away)
        if not shell.screens:
            return
        shell.top.tick()
        for command in self._braille.tick():
            if shell.screens:
                self._inputs.braille(command)
        if not shell.screens:
            return
        self._keep_up()
        self._mind_the_device()
        self._painter.paint()
        for screen in shell.screens:
            screen.catch_up()

    def close(self) -> None:
        self._braille.close()

    @property
    def _is_timed(self) -> bool:
        """Something will happen by itself, which nobody who is away should miss."""
        top = self._shell.top
        return top.running or top.deadline is not None

    def _keep_up(self) -> None:
        screens = self._shell.screens
        for screen in tuple(screens):
            if screen in screens:
                screen.keep_up()

    def _handle(self, event: pygame.event.Event) -> None:
        shell = self._shell
        match event.type:
            case pygame.QUIT:
                shell.quit()
            case pygame.WINDOWFOCUSLOST:
                self._away = True
                shell.held.clear()  # They may come up unseen.
                shell.narrator.set_in_front(False)
                if self._is_timed:
                    shell.top.interrupt("")
            case pygame.WINDOWFOCUSGAINED if self._away:
                self._away = False
                shell.narrator.set_in_front(True)
                shell.top.interrupt(words.TITLE)
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._painter.spoil()
            case pygame.AUDIODEVICEREMOVED if not event.iscapture and shell.device.buffer:
                lost = shell.device.open(shell.profile.sound.buffer)
                self._reopen_at = shell.now + _REOPEN_MS
                if lost:
                    print(words.SOUND_LOST, file=sys.stderr)
                shell.top.interrupt(words.SOUND_LOST if lost else words.SOUND_CHANGED)
            case _:
                self._inputs.handle(event)

    def _mind_the_device(self) -> None:
        shell = self._shell
        if shell.device.fault:
            raise RuntimeError(shell.device.fault)
        # A try takes long enough to make a timer late, which a silent game gains nothing by.
        if not shell.device.buffer and shell.now >= self._reopen_at and not shell.narrator.muted:
            self._reopen_at = shell.now + _REOPEN_MS
            if shell.device.open(shell.profile.sound.buffer) is None:
                shell.narrator.sound("hello")
                shell.top.interrupt(words.SOUND_BACK)


def _ask_to_quit(*_: object) -> None:
    pygame.event.post(pygame.event.Event(pygame.QUIT))


def last_words(speaker: Speaker, text: str, wait_s: float = _LAST_WORDS_S) -> None:
    speaker.say(text)
    speaker.close(wait_s)
