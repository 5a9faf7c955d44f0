"""Console output from another thread, so that a reader who falls behind cannot stall a match."""

import json
import queue
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

_MOST_LINES_WAITING = 1000


@contextmanager
def event_log() -> Iterator[Callable[[object], None]]:
    """Prints each entry as a line of JSON. None is lost."""
    with ThreadPoolExecutor(1) as printer:

        def log(entry: object) -> None:
            printer.submit(print, json.dumps(entry), flush=True)

        yield log


@contextmanager
def server_log() -> Iterator[Callable[[str], None]]:
    """If nobody reads the log, lines are lost, and the matches go on."""
    lines: queue.Queue[str | None] = queue.Queue(_MOST_LINES_WAITING)

    def write() -> None:
        # Not through sys.stderr, whose lock a blocked thread would still hold at exit.
        with suppress(OSError), open(2, "wb", buffering=0, closefd=False) as stream:
            while (line := lines.get()) is not None:
                stream.write(f"{line}\n".encode(sys.stderr.encoding, "replace"))

    def report(line: str | None) -> None:
        with suppress(queue.Full):
            lines.put_nowait(line)

    writer = threading.Thread(target=write, name="server log", daemon=True)
    writer.start()
    try:
        yield report
    finally:
        report(None)
        writer.join(1)
