"""The menus that the main menu and the pause menu share: sounds, profiles, settings and help."""

from collections.abc import Callable, Container
from functools import partial

from sonic_tetris.files.errors import InputError
from sonic_tetris.profile.find import Listed, list_profiles
from sonic_tetris.profile.load import load_profile
from sonic_tetris.ui.channel_help import channel_lines
from sonic_tetris.ui.control_names import control_names
from sonic_tetris.ui.learn import learn_menu
from sonic_tetris.ui.menu import Item, Menu, reading
from sonic_tetris.ui.screen import sentences
from sonic_tetris.ui.settings_menu import settings_menu
from sonic_tetris.ui.shell import Shell
from sonic_tetris.words import access, settings
from sonic_tetris.words import menus as words


def common_items(shell: Shell, level: Callable[[], int]) -> list[Item]:
    return [
        Item(words.LEARN, lambda: shell.push(learn_menu(shell))),
        Item(
            words.VALUED.format(label=words.PROFILE, value=shell.profile.name),
            lambda: shell.push(profile_menu(shell)),
        ),
        Item(settings.SETTINGS, lambda: shell.push(settings_menu(shell, level))),
        Item(words.HELP, lambda: shell.push(help_menu(shell, words.HELP))),
    ]


def help_menu(shell: Shell, title: str) -> Menu:
    return reading(shell, title, help_lines(shell))


def help_lines(shell: Shell, without: Container[str] = ()) -> list[str]:
    """`without` are controls that do not work here."""
    names = control_names(shell)
    has_tones = shell.usable_profile.channels.has_tones
    lines = [access.PAD_LIST] * (shell.input == "controller")
    for control, what in words.CONTROLS.items():
        if control not in without:
            lines.append(words.KEY_LINE.format(what=what, keys=names[control]))
        if control in words.HELP_AFTER and (has_tones or control != "say_row"):
            lines.append(words.HELP_AFTER[control].format(**names))
    unwanted = [*words.HELP_AFTER.values(), *[words.PAUSE_LINE] * ("pause" in without)]
    lines += (line.format(**names) for line in words.HELP_LINES if line not in unwanted)
    return [*lines, *channel_lines(shell.usable_profile)]


def profile_menu(shell: Shell, in_use: str = "", use: Callable[[str], str] | None = None) -> Menu:
    """For someone else than the player, `use` stands in for `Shell.choose`."""
    in_use = in_use or shell.profile.name
    profiles = list_profiles()

    def label(listed: Listed) -> str:
        form = words.PROFILE_IN_USE if listed.name == in_use else words.PROFILE_ITEM
        try:
            description = load_profile(listed.path).description
        except InputError:
            description = words.PROFILE_BROKEN
        return form.format(name=listed.name, description=description).strip()

    def choose(listed: Listed) -> None:
        try:
            trouble = (use or shell.choose)(listed.name)
        except InputError as error:
            menu.tell(error.spoken)
            return
        shell.back(sentences(words.PROFILE_CHOSEN.format(name=listed.name), trouble))

    chosen = next((n for n, each in enumerate(profiles) if each.name == in_use), 0)
    items = [Item(label(listed), partial(choose, listed)) for listed in profiles]
    menu = Menu(shell, words.PROFILES, lambda: items, chosen=chosen)
    return menu
