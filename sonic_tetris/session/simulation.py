"""Runs and replays on virtual time, with no device."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any, Protocol, TypeVar

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.write import atomically, drop_stale_drafts
from sonic_tetris.formats.replay import LONGEST_MS, Replay
from sonic_tetris.modes.setup import Setup
from sonic_tetris.profile.model import Profile
from sonic_tetris.session import bot_player
from sonic_tetris.session.log import Entry
from sonic_tetris.session.mutation import check_mutators
from sonic_tetris.session.playback import Playback
from sonic_tetris.session.run import Run
from sonic_tetris.session.session import Receivers, Session
from sonic_tetris.sonic.phrase import Signal
from sonic_tetris.text import commands as words
from sonic_tetris.timing.controls import Input

AFTER_LAST_KEY_MS = 10_000
BOT_MS = 10 * 60 * 1000


class SoundWriter(Protocol):
    """Turns a game's signals into samples, and keeps them."""

    def take(self, signal: Signal) -> None: ...

    def finish(self, t: int) -> None: ...


OpenSoundWriter = Callable[[int], AbstractContextManager[SoundWriter]]
"""Opens one for a game that lasts at most so many milliseconds."""

_Session = TypeVar("_Session", bound=Session)


def play(
    setup: Setup,
    profile: Profile,
    inputs: Sequence[Input] | None,
    until: int | None,
    log: Callable[[Entry], None],
    wav: OpenSoundWriter | None = None,
) -> Run:
    """With no `inputs` at all, the bot plays."""
    check_mutators(profile, setup.mutators)
    if until is None:
        until = BOT_MS if inputs is None else (inputs[-1].t if inputs else 0) + AFTER_LAST_KEY_MS
    elif type(until) is not int or not 0 <= until <= LONGEST_MS:
        raise InputError(words.BAD_UNTIL.format(most=LONGEST_MS))
    with simulated(lambda receivers: Run(setup, profile, receivers), log, wav, until) as run:
        if inputs is None:
            bot_player.play(run, until)
        for line in inputs or ():
            if line.t > until or run.result:
                break
            run.key(*line)
        run.advance(until)
    return run


def play_back(
    replay: Replay,
    profile: Profile,
    speed: float,
    log: Callable[[Entry], None],
    wav: OpenSoundWriter | None,
) -> Playback:
    until = round(replay.end["t"] / speed)
    with simulated(lambda out: Playback(replay, profile, out, speed), log, wav, until) as playback:
        playback.advance(until)
    return playback


@contextmanager
def writing(path: Path) -> Iterator[Any]:
    """A file that the user asked for, written whole or not at all."""
    drop_stale_drafts(path.parent, path.name)
    try:
        with atomically(path) as file:
            yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(words.CANNOT_WRITE.format(why=error.strerror or error), path) from None


@contextmanager
def simulated(
    make: Callable[[Receivers], _Session],
    log: Callable[[Entry], None],
    wav: OpenSoundWriter | None,
    until: int,
) -> Iterator[_Session]:
    """Stops the game when the block ends, and finishes the WAV."""
    with wav(until) if wav else nullcontext() as writer:
        session = make(Receivers([writer.take] if writer else [], log))
        yield session
        session.stop()
        if writer:
            writer.finish(max(session.t, session.quiet_at))
