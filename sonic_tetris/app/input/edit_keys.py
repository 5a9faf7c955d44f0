"""The keys that edit a line of text, as each system has them."""

from sonic_tetris.app.input import keys
from sonic_tetris.app.inputs import KeyInput
from sonic_tetris.profile.bindings import SCANCODES

# key: alone, with Control (a Mac's Option), with a Mac's Command
_KEYS = {
    SCANCODES["left"]: ("caret_left", "word_left", "caret_start"),
    SCANCODES["right"]: ("caret_right", "word_right", "caret_end"),
    SCANCODES["home"]: ("caret_start", "caret_start", None),
    SCANCODES["end"]: ("caret_end", "caret_end", None),
    SCANCODES["backspace"]: ("delete", "delete_word", None),
    SCANCODES["delete"]: ("delete_next", "delete_next_word", None),
}
PLACE_CARET = "caret_at_"
"""With a number of characters, the command of a braille display's routing key."""
REPEATED = ("caret_left", "caret_right", "word_left", "word_right", "delete", "delete_next")
"""The commands that go on while their key is held."""


def edit_command(key: KeyInput, system: str) -> str | None:
    on_a_mac, control = system == "darwin", keys.has_control(key)
    option, command = key.modifiers & {"alt", "alt_gr"}, "system" in key.modifiers
    if not on_a_mac and key.modifiers & {"alt", "system"}:
        return None
    if (control or (command and not option)) and keys.typed(key) == "V":
        return "paste"
    if key.code == keys.INSERT and "shift" in key.modifiers:
        return "paste"
    if key.code not in _KEYS:
        return None
    alone, by_word, to_the_end = _KEYS[key.code]
    return to_the_end if command else by_word if control or (on_a_mac and option) else alone
