"""What a player is told before their first game, for the way that they play."""

from sonic_tetris.modes.table import Mode
from sonic_tetris.profile.model import Exact
from sonic_tetris.ui import keys
from sonic_tetris.ui.channel_help import first_lines
from sonic_tetris.ui.control_names import control_names
from sonic_tetris.ui.screen import sentences
from sonic_tetris.ui.shell import Shell
from sonic_tetris.words import access, menus, mode_list


def questions(shell: Shell, mode: Mode) -> str:
    """The keys that this mode adds, for a player's first game of it."""
    wanted = {
        "say_goal": "to_go" in mode.figures,
        "say_time": {"time", "time_left"} & set(mode.figures),
        "say_garbage": mode.feed or mode.rival,
        "say_rival": mode.rival,
    }
    names = control_names(shell)
    asks = (mode_list.ASKS[name].format(key=names[name]) for name in wanted if wanted[name])
    return " ".join(asks) if shell.input == "keys" else ""


def instructions(shell: Shell) -> str:
    can_slow = shell.input == "keys" and not isinstance(shell.profile.timings.row_dwell, Exact)
    slower = menus.FIRST_SLOWER.format(**control_names(shell)) if can_slow else ""
    start = access.FIRST_START.get(shell.input, menus.FIRST_START)
    return sentences(how_to_play(shell), slower, start)


def how_to_play(shell: Shell) -> str:
    return " ".join([moving(shell), *first_lines(shell.usable_profile)])


def moving(shell: Shell) -> str:
    return access.FIRST_GAME.get(shell.input, menus.FIRST_GAME).format(**keys.names(shell.profile))
