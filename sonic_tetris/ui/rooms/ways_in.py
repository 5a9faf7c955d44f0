"""The Matches menu, and what each way into a room has to ask first."""

from functools import partial

from sonic_tetris.files.errors import InputError
from sonic_tetris.net import codes, messages
from sonic_tetris.net.addresses import DEFAULT_PORT, LOOPBACK, normal_url, url_of
from sonic_tetris.net.client import Invitation
from sonic_tetris.net.own_address import own_address
from sonic_tetris.net.server import Hosted
from sonic_tetris.storage.progress import Progress
from sonic_tetris.ui import text_field
from sonic_tetris.ui.common_menus import profile_menu
from sonic_tetris.ui.menu import Item, Menu, reading
from sonic_tetris.ui.rooms import party, sides
from sonic_tetris.ui.rooms.lobby import LobbyMenu
from sonic_tetris.ui.screen import sentences
from sonic_tetris.ui.shell import Shell
from sonic_tetris.ui.text_field import DIGITS, LETTERS, SIGNS, Question, TextField
from sonic_tetris.words import lobby as words
from sonic_tetris.words import menus, rooms

_EVERY_NETWORK = "0.0.0.0"
_ASKED = (words.NEXT, words.NOTHING_TYPED, words.NO_MORE)
_ADDRESS = Question(words.ADDRESS, words.ADDRESS_HOW, *_ASKED, 200, (*DIGITS, SIGNS, *LETTERS))
_CODE = Question(words.CODE, words.CODE_HOW, *_ASKED, 64, (*LETTERS, *DIGITS))
_NAME = text_field.NAME._replace(
    title=words.YOUR_NAME, save=words.JOIN, longest=messages.LONGEST_NAME
)


def matches_menu(shell: Shell) -> Menu:
    items = [
        Item(words.AGAINST_BOTS, lambda: shell.push(LobbyMenu(shell, party.against_bots(shell)))),
        Item(words.TWO_HERE, lambda: shell.push(_two_menu(shell))),
        Item(words.HOST, lambda: shell.push(_host_menu(shell))),
        Item(words.JOIN, lambda: _ask_to_join(shell)),
    ]
    return Menu(shell, menus.MATCHES, lambda: items)


def _two_menu(shell: Shell) -> Menu:
    both = sides.Sides(shell)

    def go() -> None:
        lobby = LobbyMenu(shell, party.two_here(shell, both))
        shell.push(lobby, "" if shell.device.buffer else words.NO_EARS)

    def choose_profile(side: str) -> None:
        shell.push(profile_menu(shell, both.names[side], partial(both.choose, side)))

    def read_keys(side: str, title: str) -> None:
        shell.push(reading(shell, title, sides.key_lines(side)))

    def swap(_: int) -> None:
        both.swap_controllers()
        menu.refresh()
        menu.read(words.SIDES[both.first_controller])

    def items() -> list[Item]:
        found = [Item(words.TO_THE_LOBBY, go)]
        for side, name in words.SIDES.items():
            profile = words.SIDE_PROFILE.format(name=name, profile=both.names[side])
            title = words.SIDE_KEYS.format(name=name)
            found.append(Item(profile, partial(choose_profile, side)))
            found.append(
                Item(sentences(title, sides.basics(side)), partial(read_keys, side, title))
            )
        first = words.FIRST_CONTROLLER.format(name=words.SIDES[both.first_controller])
        return [*found, Item(first, adjust=swap)]

    menu = Menu(shell, words.TWO_HERE, items, words.TWO_ABOUT)
    return menu


def _host_menu(shell: Shell) -> Menu:
    def host(listen_on: str) -> None:
        try:
            hosted = _hosted(listen_on)
        except InputError as error:
            menu.tell(error.spoken)
            return
        invitation = Invitation(codes.new_code(), party.own_name(shell))
        hosts = party.online(shell, url_of(LOOPBACK, hosted.port), invitation)
        hosts.hosted, hosts.address = hosted, f"{own_address(listen_on)}:{hosted.port}"
        shell.replace(LobbyMenu(shell, hosts))

    items = [
        Item(words.ONLY_HERE, lambda: host(LOOPBACK)),
        Item(words.WHOLE_NETWORK, lambda: host(_EVERY_NETWORK)),
    ]
    menu = Menu(shell, words.WHO_MAY_JOIN, lambda: items)
    return menu


def _hosted(host: str) -> Hosted:
    """On the usual port, which a guest need not type, or else on any that is free."""
    try:
        return Hosted(host, DEFAULT_PORT)
    except InputError:
        return Hosted(host, 0)


def _ask_to_join(shell: Shell) -> None:
    """The last code is offered too, since a lost seat is kept for only a minute."""
    last = shell.progress

    def ask_code(address: str) -> None:
        then = partial(ask_name, address)
        shell.replace(TextField(shell, _CODE, then, _bad_code, last.room_code))

    def ask_name(address: str, code: str) -> None:
        then, usual = partial(join, address, code), last.room_name or party.own_name(shell)
        shell.replace(TextField(shell, _NAME, then, _bad_name, usual))

    def join(address: str, typed: str, name: str) -> None:
        code = messages.plain_code(typed)

        def keep(progress: Progress) -> None:
            progress.room_address, progress.room_code, progress.room_name = address, code, name

        guest = party.online(shell, address, Invitation(code, name, create=False))
        shell.replace(LobbyMenu(shell, guest), shell.remember(keep))

    shell.push(TextField(shell, _ADDRESS, ask_code, _bad_address, last.room_address))


def _bad_address(typed: str) -> str:
    try:
        normal_url(typed)
    except InputError as error:
        return error.spoken
    return ""


def _bad_code(typed: str) -> str:
    return "" if messages.plain_code(typed) else rooms.REFUSALS["code"]


def _bad_name(typed: str) -> str:
    return "" if messages.plain_name(typed) else rooms.REFUSALS["name"]
