"""Runs a study command again and again, killing it at each kind of write that it has not died in.

python -m tests.study.killing FOLDER ARGUMENTS... prints each kind, and fails if anything was lost.
It is a process of its own, since it forks and an audit hook cannot be taken off again.
"""

import contextlib
import io
import os
import re
import shutil
import signal
import sys
from pathlib import Path

from sonic_tetris.cli import main
from sonic_tetris.study.tables import GrowingTable

CHANGES = ("os.mkdir", "os.rename", "os.remove", "os.truncate")


def arm(root, seen, tell):
    def die_if_new(what, path, first=lambda: None, name=None):
        if isinstance(path, str | Path) and Path(path).is_relative_to(root):
            name = Path(path).name if name is None else name
            kind = f"{what} {re.sub(r'[0-9a-f]{12}|[0-9]+', 'N', name)}"
            if kind not in seen:
                first()
                os.write(tell, kind.encode())
                os.kill(os.getpid(), signal.SIGKILL)

    def before(event, arguments):
        """Each file as it is about to appear, and once each, the other steps that files share."""
        if event in ("os.link", "os.rename") and not Path(arguments[1]).name.startswith("."):
            die_if_new(event, arguments[1])
        elif event in CHANGES or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)):
            die_if_new(event, arguments[0], name=Path(str(arguments[0])).suffix)

    def add(table, row, really=GrowingTable.add):
        path = Path(table._file.name)
        really(table, row)
        which = f"a row {row.get('status', '')}"
        die_if_new(f"within {which}", path, lambda: table._file.truncate(path.stat().st_size - 9))
        die_if_new(f"after {which}", path)

    sys.addaudithook(before)
    GrowingTable.add = add


def killed_at(root, seen, arguments):
    """The kind of write, or nothing if the command came to its end."""
    hear, tell = os.pipe()
    if not (child := os.fork()):
        arm(root, seen, tell)
        with contextlib.redirect_stdout(io.StringIO()):
            os._exit(main(["study", *arguments]))
    os.close(tell)
    with os.fdopen(hear) as pipe:
        kind = pipe.read()
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == (-signal.SIGKILL if kind else 0)
    return kind


def stored(root):
    """Whole rows and whole files. A draft is hidden."""
    files = {path: path.read_bytes() for path in root.rglob("[!.]*") if path.is_file()}
    assert all(data.endswith(b"\n") for path, data in files.items() if path.suffix == ".json")
    return {
        path: data[: data.rfind(b"\n") + 1] if path.suffix == ".tsv" else data
        for path, data in files.items()
    }


if __name__ == "__main__":
    root, seen = Path(sys.argv[1]).resolve(), set()
    if sys.argv[2] == "report":
        from sonic_tetris.report import plots

        plots.svg = lambda *_: b""
    # Once unharmed, and elsewhere, so that no fork has anything left to import or to measure.
    spare = root.with_name("spare")
    if root.exists():
        shutil.copytree(root, spare, dirs_exist_ok=True)
    with contextlib.redirect_stdout(io.StringIO()):
        main(["study", *(str(spare) if each == sys.argv[1] else each for each in sys.argv[2:])])
    kept = stored(root)
    while kind := killed_at(root, seen, sys.argv[2:]):
        now = stored(root)
        lost = [path for path, old in kept.items() if not now.get(path, b"").startswith(old)]
        assert not lost, (kind, lost)
        kept = now
        seen.add(kind)
        print(kind, flush=True)
