"""Reads the themes, and mixes their colours."""

from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from typing import Any, Literal

import yaml

Colour = tuple[int, int, int]
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)


@dataclass(frozen=True, eq=False)
class Theme:
    """The colours and the style of the window. `themes.yaml` explains the fields."""

    backdrop: tuple[Colour, Colour]
    well: Colour
    grid: Colour
    edge: Colour
    wall: Colour
    text: Colour
    faint: Colour
    accent: Colour
    alarm: Colour
    garbage: Colour
    finish: Literal["glossy", "tiled", "flat"]
    settled: float
    tint: float
    roundness: float
    scanlines: bool
    plain: bool
    players: tuple[Colour, ...]
    cells: dict[str, Colour]


@cache
def themes() -> dict[str, Theme]:
    text = files("sonic_tetris.visual").joinpath("themes.yaml").read_text(encoding="utf-8")
    data = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return {name: Theme(**_with_colours(fields)) for name, fields in data.items()}


@cache
def in_colour_of(theme: Theme, seat: int) -> Theme:
    """With every piece in one player's colour, for a board where a colour says whose a cell is."""
    return replace(theme, cells=dict.fromkeys(theme.cells, theme.players[seat]))


def mix(start: Colour, end: Colour, share: float) -> Colour:
    (r, g, b), (to_r, to_g, to_b) = start, end
    red, green, blue = r + (to_r - r) * share, g + (to_g - g) * share, b + (to_b - b) * share
    return round(red), round(green), round(blue)


def _with_colours(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_colours(each) for key, each in value.items()}
    if isinstance(value, list):
        return tuple(map(_with_colours, value))
    if isinstance(value, str) and value.startswith("#"):
        return tuple(bytes.fromhex(value[1:]))
    return value
