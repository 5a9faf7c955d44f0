"""BRLTTY's display, behind a thread, so that a BRLTTY that stalls or dies never holds up the game.

The thread lives as long as one connection does. `hold` starts another when it is time to try again.
"""

import contextlib
import os
import select
import socket
import sys
import threading
from collections import deque
from collections.abc import Callable
from time import monotonic

from sonic_tetris.braille.keys import BrailleKey
from sonic_tetris.platforms.desktop.speech.brlapi import BrlapiConnection
from sonic_tetris.platforms.desktop.speech.driver import Unavailable, one_line
from sonic_tetris.text import voices

RETRY_S = 2.0
EXAMINE_S = 4.0
_MEASURE_S = 1.0
_MOST_KEYS = 32


class BrailleDisplay:
    """A braille display, through BRLTTY.

    No method waits or raises. `on_news` is called, on the thread, for a key or a new width.
    """

    def __init__(self, on_news: Callable[[], None] = lambda: None) -> None:
        self.width = 0
        """0 while the game has no display."""
        self._on_news = on_news
        self._environ = dict(os.environ)
        self._text = ""
        self._held = self._serving = False
        self._retry_at = 0.0
        self._keys: deque[BrailleKey] = deque(maxlen=_MOST_KEYS)
        self._waker: socket.socket | None = None

    def hold(self, wanted: bool) -> None:
        """Take the display, or leave it to the screen reader. Call it often: it also reconnects."""
        if wanted != self._held:
            self._held, self._retry_at = wanted, 0.0
            self._wake_thread()
        if wanted and not self._serving and monotonic() >= self._retry_at:
            self._serving = True
            if sys.platform == "linux":
                threading.Thread(target=self._work, name="braille", daemon=True).start()

    def show(self, text: str) -> None:
        """Only the newest text is written, now or when there is a display."""
        self._text = text
        self._wake_thread()

    def presses(self) -> list[BrailleKey]:
        """Those pressed since the last call."""
        return [self._keys.popleft() for _ in range(len(self._keys))]

    def _wake_thread(self) -> None:
        if waker := self._waker:
            with contextlib.suppress(OSError):  # It is closed, or full of unread wake-ups.
                waker.send(b".")

    def _work(self) -> None:
        try:
            with contextlib.closing(BrlapiConnection(self._environ)) as connection:
                self._serve(connection)
        except (Unavailable, OSError, ValueError):
            self._retry_at = monotonic() + RETRY_S
        finally:
            self.width, self._serving = 0, False

    def _serve(self, connection: BrlapiConnection) -> None:
        width = connection.width()
        if not width:
            raise Unavailable(voices.NO_BRAILLE_DISPLAY)
        connection.take_display()
        waker, wakeups = socket.socketpair()
        with waker, wakeups:
            waker.setblocking(False)
            self._waker, self.width, written = waker, width, None
            self._on_news()
            # The library keeps the size that it first saw, so another takes a new connection.
            while self._held and connection.width() == width:
                if (text := self._text) != written:
                    connection.write(one_line(text)[:width].ljust(width))
                    written = text
                if keys := connection.presses():
                    self._keys.extend(keys)
                    self._on_news()
                watched = (wakeups.fileno(), connection.fileno())
                if wakeups.fileno() in select.select(watched, [], [], _MEASURE_S)[0]:
                    wakeups.recv(4096)


def examine() -> tuple[int, str]:
    """The width of BRLTTY's display, or 0 and how to mend it, within `EXAMINE_S` seconds."""
    if sys.platform != "linux":
        return 0, voices.BRAILLE_NEEDS_READER
    environ = dict(os.environ)
    found = [(0, voices.NOT_ANSWERING.format(name="BRLTTY"))]

    def ask() -> None:
        try:
            with contextlib.closing(BrlapiConnection(environ)) as connection:
                width = connection.width()
            found.append((width, "" if width else voices.NO_BRAILLE_DISPLAY))
        except Unavailable as error:
            found.append((0, str(error)))
        except OSError:
            pass

    thread = threading.Thread(target=ask, name="braille", daemon=True)
    thread.start()
    thread.join(EXAMINE_S)
    return found[-1]
