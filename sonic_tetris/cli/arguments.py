"""The commands and their arguments."""

import argparse
import math
from collections.abc import Callable
from importlib import metadata
from pathlib import Path
from typing import Any, NoReturn

from sonic_tetris.cli import doctor, games, profiles, records, rooms, study
from sonic_tetris.files.errors import InputError
from sonic_tetris.match.addresses import DEFAULT_PORT, LOOPBACK
from sonic_tetris.modes.ladder_match import PLAYERS
from sonic_tetris.modes.table import MODES, MUTATORS, RULES
from sonic_tetris.profile.find import DEFAULT
from sonic_tetris.text import commands as words
from sonic_tetris.text.rooms import BAD_PLAYERS, BAD_PORT

_SLOWEST, _FASTEST = 0.1, 100
_HIGHEST_LEVEL = 999
_HIGHEST_PORT = 65_535


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # A script that shortened a flag would break when a later release added one like it.
        super().__init__(**options, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        problem = message[0].upper() + message[1:].removesuffix(".")
        raise InputError(words.USAGE.format(problem=problem, command=self.prog))


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        print(parser.prog, metadata.version("sonic-tetris"))
        parser.exit()


def parser() -> argparse.ArgumentParser:
    top = _Parser(
        prog="sonic-tetris",
        description="Tetris that can be played by ear. With no command, opens the spoken menu.",
    )
    top.add_argument("--version", action=_Version, nargs=0, help="print the version")
    top.set_defaults(run=games.menu)
    commands = top.add_subparsers(title="commands", metavar="COMMAND")

    def command(
        group: Any, name: str, run: Callable[[argparse.Namespace], int], about: str
    ) -> argparse.ArgumentParser:
        added: argparse.ArgumentParser = group.add_parser(name, help=about, description=about)
        added.set_defaults(run=run)
        return added

    play = command(commands, "play", games.play, "go straight into a game")
    _game_arguments(play, profile=None)
    _file(play, "--log", "write the event log here")

    simulate = command(commands, "simulate", games.simulate, "play on virtual time; print the log")
    _game_arguments(simulate, profile=DEFAULT)
    simulate.add_argument("--date", help="play the daily game of this date, such as 2027-01-31")
    _file(simulate, "--position", "start from this position")
    player = simulate.add_mutually_exclusive_group()
    _file(player, "--keys", "press the keys of this key script")
    player.add_argument("--bot", action="store_true", help="let the bot play")
    simulate.add_argument("--until", type=_whole, metavar="MS", help="stop at this time")
    _file(simulate, "--wav", "write the sound here")
    _file(simulate, "--replay", "write a replay here")

    replay = command(
        commands, "replay", games.replay, "hear and watch a replay of a game or a match"
    )
    replay.add_argument("file", type=_path, metavar="FILE")
    replay.add_argument("--headless", action="store_true", help="only print the log, and check it")
    replay.add_argument("--profile", metavar="P", help="present it under this profile")
    replay.add_argument("--speed", type=_speed, default=1, metavar="X", help="2 is twice as fast")
    _file(replay, "--wav", "write the sound here; implies --headless")

    profile = command(commands, "profile", profiles.show_list, "list, check or explain profiles")
    about = profile.add_subparsers(title="commands", metavar="COMMAND")
    command(about, "list", profiles.show_list, "name every profile, and the folder for your own")
    check = command(about, "check", profiles.check, "find any mistake in a profile")
    explain = command(about, "explain", profiles.explain, "say what is agreed, and why")
    for each in (check, explain):
        each.add_argument("profile", metavar="P", help="a profile's name or path")
    explain.add_argument("--level", type=_level, default=1, metavar="N", help="at this level")
    explain.add_argument("--json", action="store_true", help="print one JSON object")

    kept = command(commands, "records", records.show, "print play counts, records and top tens")
    kept.add_argument("--json", action="store_true", help="print one JSON object")

    research = command(commands, "study", study.show_list, "check, run or report on a study")
    steps = research.add_subparsers(title="commands", metavar="COMMAND")
    command(steps, "list", study.show_list, "name the shipped protocols")
    check = command(steps, "check", study.check, "find any mistake; print the orders and length")
    run = command(steps, "run", study.run, "run one participant, or resume them")
    for each in (check, run):
        each.add_argument("protocol", metavar="PROTOCOL", help="a path, or a shipped one's name")
    run.add_argument("--participant", required=True, metavar="ID", help="such as 7 or P07")
    run.add_argument("--out", required=True, type=_path, metavar="DIR", help="the study's folder")
    helps = "let the bot take part, with no devices; ID may be a range, such as 1-12"
    run.add_argument("--simulate", action="store_true", help=helps)
    report = command(steps, "report", study.report, "write an HTML report and tidy tables")
    report.add_argument("folder", type=_path, metavar="DIR", help="the study's folder")

    serve = command(commands, "serve", rooms.serve, "run a server for rooms")
    helps = f"listen here; {LOOPBACK}, the default, is this computer alone"
    serve.add_argument("--host", default=LOOPBACK, metavar="H", help=helps)
    helps = f"{DEFAULT_PORT} by default; 0 is any free port"
    serve.add_argument("--port", type=_port, default=DEFAULT_PORT, metavar="N", help=helps)
    _file(serve, "--cert", "use TLS, with this PEM certificate")
    _file(serve, "--key", "the certificate's private key, if it is in another file")

    join = command(commands, "join", rooms.join, "play in a room on a server")
    join.add_argument("url", metavar="URL", help="such as example.org or wss://example.org:7438")
    join.add_argument("--room", required=True, metavar="CODE", help="the first to name it makes it")
    join.add_argument("--name", required=True, metavar="NAME", help="what the others call you")
    join.add_argument("--rule", metavar="R", help=f"for a new room: {', '.join(RULES)}")
    helps = "for a new room: start when this many are ready"
    join.add_argument("--players", type=_players, metavar="N", help=helps)
    join.add_argument("--profile", metavar="P", help="a profile's name or path")
    join.add_argument("--bot", action="store_true", help="let the bot play")
    join.add_argument("--headless", action="store_true", help="only print the log of one match")
    _file(join, "--replay", "write a replay of the match here")

    command(commands, "doctor", doctor.examine, "say what works here, and how to mend the rest")
    return top


def _game_arguments(to: argparse.ArgumentParser, profile: str | None) -> None:
    to.add_argument("mode", nargs="?", default="marathon", metavar="MODE", help=", ".join(MODES))
    to.add_argument("--profile", default=profile, metavar="P", help="a profile's name or path")
    to.add_argument("--seed", type=_whole, metavar="N", help="decides the pieces")
    about = f"one of {', '.join(MUTATORS)}; may be given several times"
    to.add_argument("--mutator", action="append", default=[], metavar="M", help=about)
    to.add_argument("--level", type=_whole, metavar="N", help="start marathon at this level")
    to.add_argument("--rung", type=_whole, metavar="N", help="play this rung of the ladder")


def _file(to: Any, flag: str, about: str) -> None:
    to.add_argument(flag, type=_path, metavar="FILE", help=about)


def _path(typed: str) -> Path:
    """Windows shells leave ~ to the program."""
    return Path(typed).expanduser() if typed.startswith(("~/", "~\\")) else Path(typed)


def _whole(typed: str) -> int:
    try:
        return int(typed)
    except ValueError:
        raise argparse.ArgumentTypeError(words.NOT_WHOLE.format(typed=typed[:40])) from None


def _level(typed: str) -> int:
    if not 1 <= _whole(typed) <= _HIGHEST_LEVEL:
        raise argparse.ArgumentTypeError(words.BAD_LEVEL.format(most=_HIGHEST_LEVEL))
    return int(typed)


def _port(typed: str) -> int:
    if not 0 <= _whole(typed) <= _HIGHEST_PORT:
        raise argparse.ArgumentTypeError(BAD_PORT)
    return int(typed)


def _players(typed: str) -> int:
    if _whole(typed) not in PLAYERS:
        raise argparse.ArgumentTypeError(BAD_PLAYERS.format(least=PLAYERS[0], most=PLAYERS[-1]))
    return int(typed)


def _speed(typed: str) -> float:
    try:
        speed = float(typed.replace(",", ".").removesuffix("x"))
    except ValueError:
        speed = math.nan
    if not _SLOWEST <= speed <= _FASTEST:
        raise argparse.ArgumentTypeError(words.BAD_SPEED.format(least=_SLOWEST, most=_FASTEST))
    return speed
