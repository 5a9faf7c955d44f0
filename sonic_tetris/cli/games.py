"""The commands that play: the menu, play, simulate and replay.

The `ui` package is imported late, so that the headless commands load no window or sound library.
"""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from sonic_tetris.files.errors import InputError
from sonic_tetris.play import simulation
from sonic_tetris.play.key_script import load_key_script
from sonic_tetris.play.log import Entry
from sonic_tetris.play.position import load_position
from sonic_tetris.play.run import Setup
from sonic_tetris.profile.find import find_profile, same_file
from sonic_tetris.profile.load import load_profile
from sonic_tetris.storage.replay import load_replay
from sonic_tetris.words import commands as words


def menu(_: Namespace) -> int:
    from sonic_tetris.ui import app

    return app.run(None)


def play(arguments: Namespace) -> int:
    mode = simulation.find_mode(arguments.mode)
    seed = None if arguments.seed is None else simulation.checked_seed(arguments.seed)
    if arguments.profile:
        load_profile(arguments.profile)
    _refuse_overwrites(arguments.profile, [], [arguments.log])
    with _log_file(arguments.log) as log:
        from sonic_tetris.ui import app
        from sonic_tetris.ui.game_screen import new_game

        return app.run(arguments.profile, lambda shell: new_game(shell, mode.name, seed, log))


def simulate(arguments: Namespace) -> int:
    position = load_position(arguments.position) if arguments.position else None
    mode, seed = simulation.find_mode(arguments.mode), simulation.checked_seed(arguments.seed)
    profile = load_profile(arguments.profile)
    inputs = load_key_script(arguments.keys) if arguments.keys else None if arguments.bot else []
    outputs = [arguments.wav, arguments.replay]
    _refuse_overwrites(arguments.profile, [arguments.position, arguments.keys], outputs)
    with ExitStack() as stack:
        file = arguments.replay and stack.enter_context(simulation.writing(arguments.replay))
        setup = Setup(mode, seed, position)
        run = simulation.play(setup, profile, inputs, arguments.until, _print, arguments.wav)
        if file:
            file.write(run.replay().as_text().encode())
    return 0


def replay(arguments: Namespace) -> int:
    recorded = load_replay(arguments.file)
    if not (arguments.headless or arguments.wav):
        from sonic_tetris.ui import app
        from sonic_tetris.ui.replay_screen import ReplayScreen

        return app.run(arguments.profile, lambda s: ReplayScreen(s, recorded, arguments.speed))
    profile = load_profile(arguments.profile) if arguments.profile else recorded.profile
    _refuse_overwrites(arguments.profile, [arguments.file], [arguments.wav])
    if simulation.play_back(recorded, profile, arguments.speed, _print, arguments.wav).matches:
        return 0
    print(InputError(words.DIGEST_DIFFERS, arguments.file), file=sys.stderr)
    return 1


def _print(entry: Entry) -> None:
    print(json.dumps(entry))


def _refuse_overwrites(
    profile: str | None, inputs: list[Path | None], outputs: list[Path | None]
) -> None:
    taken = [*filter(None, inputs), *([find_profile(profile)] if profile else [])]
    for path in filter(None, outputs):
        if any(same_file(path, other) for other in taken):
            raise InputError(words.SAME_FILE, path)
        taken.append(path)


@contextmanager
def _log_file(path: Path | None) -> Iterator[Callable[[Entry], None]]:
    """Written as the game goes. If the disk fills, the log ends and the game goes on."""
    try:
        file = path.open("w", encoding="utf-8", buffering=1) if path else None
    except OSError as error:
        raise InputError(words.CANNOT_WRITE.format(why=error.strerror), path) from None

    def close() -> None:
        with suppress(OSError):
            if file:
                file.close()

    def write(entry: Entry) -> None:
        try:
            if file and not file.closed:
                print(json.dumps(entry), file=file)
        except OSError as error:
            print(InputError(words.CANNOT_WRITE.format(why=error.strerror), path), file=sys.stderr)
            close()

    try:
        yield write
    finally:
        close()
