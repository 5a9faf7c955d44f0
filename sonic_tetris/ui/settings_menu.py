"""Settings: the mixing desk, sound, speech, timings, keys and assists."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from sonic_tetris.files.errors import InputError
from sonic_tetris.sonic import previews
from sonic_tetris.sonic.composer import joined
from sonic_tetris.sonic.topics import is_automatic
from sonic_tetris.ui.calibration.menu import start_calibration
from sonic_tetris.ui.key_menus import keys_menu
from sonic_tetris.ui.knob_menu import KnobMenu
from sonic_tetris.ui.knobs import CHANNEL_KNOBS, KNOBS, preset
from sonic_tetris.ui.menu import Item, Menu
from sonic_tetris.ui.setup import start_setup
from sonic_tetris.ui.shell import Shell
from sonic_tetris.ui.timings_menu import timings_menu
from sonic_tetris.words import settings as words


def settings_menu(shell: Shell, level: Callable[[], int]) -> Menu:
    """`level` is that of the game in progress, at which the timings are explained."""

    def opens(group: str) -> None:
        makers: dict[str, Callable[[], Menu]] = {
            "mixing": lambda: _mixing_desk(shell),
            "timings": lambda: _timings(shell, level),
            "keys": lambda: keys_menu(shell),
        }
        plain = lambda: KnobMenu(shell, words.GROUPS[group], KNOBS[group])  # noqa: E731
        shell.push(makers.get(group, plain)())

    def reset() -> None:
        if menu.notice != words.RESET_SURE:
            menu.tell(words.RESET_SURE)
        else:
            menu.tell(shell.change({}, afresh=True) or words.RESET_DONE)

    items = [
        *(Item(title, partial(opens, group)) for group, title in words.GROUPS.items()),
        Item(words.CALIBRATE, lambda: start_calibration(shell)),
        Item(words.SET_UP, lambda: start_setup(shell)),
        Item(words.RESET, reset),
    ]
    menu = Menu(shell, words.SETTINGS, lambda: items, "" if shell.saves_settings else words.FOR_NOW)
    return menu


def _mixing_desk(shell: Shell) -> Menu:
    def choose(name: str) -> None:
        try:
            trouble = shell.change(preset(name, replace(shell.choice, changes={}).profile()))
        except InputError as error:
            trouble = error.spoken
        desk.refresh()
        said = trouble or words.PRESET_CHOSEN
        desk.tell(said)
        narrator = shell.narrator
        heard = (channel for channel in CHANNEL_KNOBS if is_automatic(shell.profile, channel))
        sample = joined(previews.preview(narrator.composer, channel) for channel in heard)
        desk.after(narrator.reading_ms(said), lambda: narrator.play(sample))

    def open_channel(channel: str) -> None:
        shell.push(KnobMenu(shell, words.CHANNELS[channel], CHANNEL_KNOBS[channel]))

    items = [
        *(Item(title, partial(open_channel, channel)) for channel, title in words.CHANNELS.items()),
        *(Item(title, partial(choose, name)) for name, title in words.PRESETS.items()),
    ]
    desk = KnobMenu(shell, words.GROUPS["mixing"], KNOBS["mixing"], before=lambda: items)
    return desk


def _timings(shell: Shell, level: Callable[[], int]) -> Menu:
    items = [Item(words.EXPLAINED, lambda: shell.push(timings_menu(shell, level())))]
    return KnobMenu(shell, words.GROUPS["timings"], KNOBS["timings"], after=lambda: items)
