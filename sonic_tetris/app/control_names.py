"""What to tell the player to press, on whatever they are playing with."""

from collections.abc import Mapping

from sonic_tetris.app.context import AppContext
from sonic_tetris.app.input import keys, pad
from sonic_tetris.text import access as words
from sonic_tetris.timing.controls import COLUMNS


def control_names(context: AppContext) -> dict[str, str]:
    """For each control of the game."""
    names = keys.names(context.profile) | words.FIXED_KEYS
    if context.input == "keys":
        return names
    labels = {control: words.BUTTONS[control] for control in names if control in words.BUTTONS}
    labels |= {column: words.COLUMN.format(column=n) for n, column in enumerate(COLUMNS, 1)}
    if context.input == "controller":
        labels = {c: words.IN_THE_LIST.format(label=label) for c, label in labels.items()}
        labels |= {uses[0]: words.PAD[part] for part, uses in reversed(pad.LAYOUT.items())}
    return names | labels


def worded(
    context: AppContext, text: str, labels: Mapping[str, str] | None = None, /, **fields: object
) -> str:
    """Fill in `{choose}`, `{space}` and `{back}`. `labels` are the buttons with unusual names."""
    names = words.MENU_KEYS.get(context.input) or {**words.BUTTONS, **(labels or {})}
    return text.format_map({**names, **fields})
