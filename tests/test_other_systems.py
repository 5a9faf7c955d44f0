"""What Windows does differently, acted out on any system."""

import asyncio
import errno
import io
import os
import signal
import socket
import subprocess
import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from websockets.sync.client import connect

from sonic_tetris import cli
from sonic_tetris.files import write
from sonic_tetris.match.addresses import LOOPBACK
from sonic_tetris.platforms.desktop.net.hosted import Hosted
from sonic_tetris.storage.claims import Claim, is_claimed


@pytest.fixture
def scanner(monkeypatch):
    """Holds a file open for so many tries to replace it."""
    scanner, replace = SimpleNamespace(tries=0), Path.replace

    def held(source, target):
        scanner.tries -= 1
        if scanner.tries >= 0:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", held)
    return scanner


def test_a_write_outlasts_a_virus_scanner_but_not_a_file_left_open(scanner, home):
    path = home / "progress.json"
    scanner.tries = 3
    write.store(path, "first")
    scanner.tries = 100
    with pytest.raises(PermissionError):
        write.store(path, "second")
    assert [(each, each.read_text()) for each in home.iterdir()] == [(path, "first")]


def test_a_claim_is_seen_in_a_folder_of_any_name(tmp_path):
    path = tmp_path / "Zoë #1 100%41 & co" / "game.jsonl"
    with closing(Claim(path)):
        assert is_claimed(path)
    assert not is_claimed(path)


def test_a_caller_who_hangs_up_at_once_does_not_stop_the_server(monkeypatch):
    kind = getattr(asyncio, "ProactorEventLoop", asyncio.SelectorEventLoop)
    accept, faults = kind.sock_accept, [OSError(64, "The network name is no longer available")]

    async def failing_once(loop, listener):
        if faults:
            raise faults.pop()
        return await accept(loop, listener)

    monkeypatch.setattr(kind, "sock_accept", failing_once)
    with (
        closing(Hosted(port=0)) as hosted,
        socket.create_connection((LOOPBACK, hosted.port)) as line,
        connect(f"ws://{LOOPBACK}:{hosted.port}", sock=line) as guest,
    ):
        assert guest.ping().wait(30)
    assert not faults


def run_command(monkeypatch, command):
    parser = SimpleNamespace(parse_args=lambda _: Namespace(run=command))
    monkeypatch.setattr(cli, "parser", lambda: parser)
    return cli.main([])


def test_redirected_output_is_utf_8_whatever_the_code_page(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(file := io.BytesIO(), "cp1252"))
    run_command(monkeypatch, lambda _: print("Zoë 方块", end=""))
    assert file.getvalue().decode() == "Zoë 方块"


def test_a_closed_pipe_ends_a_command_quietly(monkeypatch, tmp_path):
    def failing(*filename):
        raise OSError(errno.EINVAL, "Invalid argument", *filename)

    with (tmp_path / "out").open("w") as out, monkeypatch.context() as patch:
        patch.setattr(cli, "sys", SimpleNamespace(platform="win32", stdout=out))
        assert run_command(patch, lambda _: failing()) == 141
        with pytest.raises(OSError, match="what"):
            run_command(patch, lambda _: failing("what?.wav"))


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Ctrl+C would reach the tests too")
def test_run_py_lets_the_game_finish_after_ctrl_c(tmp_path):
    (tmp_path / "sonic_tetris.py").write_text(
        "import os, signal, sys, time\n"
        f"os.kill(os.getppid(), {signal.SIGINT:d}); time.sleep(0.5); sys.exit(7)"
    )
    script = (
        "import os, sys, types, run\n"
        "run.os, run.PYTHON = types.SimpleNamespace(name='nt', cpu_count=int), sys.executable\n"
        f"run.install = print; os.chdir({str(tmp_path)!r}); sys.exit(run.main([]))"
    )
    checkout = Path(__file__).parent.parent
    assert subprocess.run([sys.executable, "-c", script], cwd=checkout, timeout=60).returncode == 7
