from itertools import combinations
from typing import get_args

import numpy as np
import pygame
import pytest

from sonic_tetris.modes.table import RULES
from sonic_tetris.platforms.desktop.fonts import FONTS
from sonic_tetris.profile.model import Display, ThemeName
from sonic_tetris.visual.blocks import block
from sonic_tetris.visual.button_view import draw_buttons
from sonic_tetris.visual.canvas import Canvas
from sonic_tetris.visual.menu_view import draw_menu
from sonic_tetris.visual.theme import themes
from tests.visual.pictures import (
    LINEAR,
    LUMINANCE,
    SMALL,
    Watched,
    contrast,
    luminance,
    painted,
    picture_of,
)

HIGH_CONTRAST = ("contrast-dark", "contrast-light", "yellow-on-black")
KINDS = "IJLOSTZ#"
LARGE = (1280, 960)

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
EYES = {
    "typical": np.eye(3),
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def ratio(one, other):
    dark, light = sorted(LINEAR[list(colour[:3])] @ LUMINANCE for colour in (one, other))
    return (light + 0.05) / (dark + 0.05)


def lab(linear, eye):
    x, y, z = np.cbrt(XYZ @ np.clip(EYES[eye] @ linear, 0, 1) / XYZ.sum(axis=1))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def nearest_pair(name, eye):
    """The least CIELAB distance between two drawn blocks."""

    def seen(kind):
        sprite = picture_of(block(themes()[name], "off", kind, 40, "settled"))
        return lab(LINEAR[pygame.surfarray.array3d(sprite)[4:-4, 4:-4]].mean(axis=(0, 1)), eye)

    return min(np.linalg.norm(a - b) for a, b in combinations(map(seen, KINDS), 2))


def test_every_theme_of_the_settings_has_a_colour_for_every_cell():
    assert tuple(themes()) == get_args(ThemeName)
    assert all(sorted(theme.cells) == sorted(KINDS) for theme in themes().values())


@pytest.mark.parametrize("name", themes())
def test_every_colour_of_text_stands_out_from_every_ground(name):
    theme = themes()[name]
    for ink in (theme.text, theme.faint, theme.accent, theme.alarm, theme.garbage, *theme.players):
        for ground in (theme.well, *theme.backdrop):
            assert ratio(ink, ground) >= (7 if name in HIGH_CONTRAST else 4.5)


@pytest.mark.parametrize("name", HIGH_CONTRAST)
def test_drawn_text_is_seven_to_one(name):
    display, game = Display(theme=name), Watched("....######").press("column_1")
    game.press("hold column_1 hard")
    surface, layout = game.draw(display, LARGE, "Words", danger=True), game.layout(display, LARGE)
    for area in (layout.caption, layout.call_out, layout.sign, layout.figures):
        assert contrast(surface, area.inflate(-20, -20)) >= 7
    canvas = Canvas(SMALL, FONTS)
    room, places = draw_buttons(canvas, display, [("up", "Up"), ("x", "Other")], 0)
    spots = draw_menu(canvas.part(room), display, "Title", "", ["One", "Two"], 0).spots
    for area in (*spots.values(), *places):
        assert contrast(painted(canvas), area.inflate(-24, -10)) >= 7


@pytest.mark.parametrize("name", HIGH_CONTRAST)
@pytest.mark.parametrize("kind", KINDS[:-1])
def test_drawn_shapes_are_three_to_one(name, kind):
    display, game = Display(theme=name), Watched(KINDS + "..", queue=kind)
    surface, snapshot = game.draw(display), game.run.snapshot
    empty = surface.get_at(game.square(9, 0).center)
    for x, y in (*snapshot.piece.cells, *((x, 0) for x in range(len(KINDS)))):
        assert ratio(surface.get_at(game.square(x, y).move(2, 8).topleft), empty) >= 3
    for cell in snapshot.ghost.cells:
        assert ratio(surface.get_at(game.square(*cell).move(1, 8).topleft), empty) >= 3
    assert ratio(surface.get_at(game.square(0, 5).move(-2, 0).midleft), empty) >= 3


@pytest.mark.parametrize("eye", EYES)
def test_colour_safe_blocks_stay_apart(eye):
    assert nearest_pair("colour-safe", eye) >= 20


@pytest.mark.parametrize("name", themes())
def test_arriving_garbage_has_a_colour_of_its_own(name):
    theme = themes()[name]
    for eye in EYES if name == "colour-safe" else ["typical"]:
        garbage, *cells = (
            lab(LINEAR[list(c)], eye) for c in (theme.garbage, *theme.cells.values())
        )
        assert min(np.linalg.norm(garbage - cell) for cell in cells) >= 20


@pytest.mark.parametrize("name", HIGH_CONTRAST)
def test_the_meter_the_opponent_and_a_hurried_clock_stand_out(name):
    display, theme = Display(theme=name), themes()[name]
    match, ultra = Watched(mode="ladder"), Watched(mode="ultra")
    meter = match.layout(display, LARGE).meter
    foot = pygame.Rect(meter.left, meter.bottom - 2 * meter.width, meter.width, 2 * meter.width)
    assert contrast(match.draw(display, LARGE, queued=1), foot) >= 7
    assert ratio(theme.cells["#"], theme.well) >= 3
    clock = pygame.Rect(ultra.layout(display, LARGE).figures.inflate(-40, -40))
    clock.height //= 5
    calm, hurried = (ultra.draw(display, LARGE, hurry=hurry) for hurry in (False, True))
    assert contrast(hurried, clock) >= 7
    assert ratio(calm.get_at(clock.bottomleft), hurried.get_at(clock.bottomleft)) >= 7


@pytest.mark.parametrize("name", themes())
def test_each_of_eight_players_has_a_colour_of_their_own(name):
    colours = themes()[name].players
    assert len(colours) == max(rule.most_players for rule in RULES.values())
    for eye in EYES if name == "colour-safe" else ["typical"]:
        seen = [lab(LINEAR[list(colour)], eye) for colour in colours]
        assert min(np.linalg.norm(a - b) for a, b in combinations(seen, 2)) >= 20


def test_the_standard_blocks_would_not():
    assert min(nearest_pair("standard", eye) for eye in EYES) < 12


@pytest.mark.parametrize("marks", ["patterns", "letters"])
def test_marks_tell_apart_blocks_of_one_colour(marks):
    theme = themes()["yellow-on-black"]
    sprites = [block(theme, marks, kind, 18, "settled") for kind in KINDS]
    sprites.append(block(theme, marks, "#", 18, "arriving"))
    inks = [luminance(picture_of(sprite)) < 0.15 for sprite in sprites]
    assert min((a != b).sum() for a, b in combinations(inks, 2)) >= 15
