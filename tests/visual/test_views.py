import pygame
import pytest

from sonic_tetris.visual import style
from sonic_tetris.visual.game_view import draw_game, well_area
from sonic_tetris.visual.menu_view import draw_menu
from tests.games import game_on


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


def area_of(surface, colour):
    mask = pygame.mask.from_threshold(surface, colour, (1, 1, 1, 255))
    first, *rest = mask.get_bounding_rects() or [pygame.Rect(0, 0, 0, 0)]
    return first.unionall(rest)


@pytest.mark.parametrize("size", [(640, 480), (600, 1000), (3840, 2160)])
def test_the_window_shows_the_same_game_at_any_size(size):
    surface, game = pygame.Surface(size), game_on("Z.........", queue="TIIIII", hold="O")
    draw_game(surface, game, previews=5)
    well = well_area(surface, game)
    cell = well.width // 10
    assert well.height == 22 * cell > min(size) * 0.75

    def colour_at(x, y, across=0.5):
        return surface.get_at((well.left + (x + across) * cell, well.bottom - (y + 0.5) * cell))

    assert colour_at(0, 0) == pygame.Color(style.CELLS["Z"])
    assert colour_at(4, 21) == colour_at(3, 0, across=0.05) == pygame.Color(style.CELLS["T"])
    assert colour_at(3, 0) == pygame.Color(style.WELL)
    assert 0 < area_of(surface, style.CELLS["O"]).left < well.left
    assert well.right < area_of(surface, style.CELLS["I"]).left < size[0]


def test_the_chosen_item_of_a_long_menu_is_always_in_view():
    surface = pygame.Surface((640, 480))
    items = [f"Item {n}, with odd \0 text and " + "many words " * (n % 20) for n in range(60)]
    for chosen in (0, 19, 59):
        draw_menu(surface, "Title", "A notice", items, chosen)
        bar = area_of(surface, style.CHOSEN)
        assert 0 < bar.top < bar.bottom < 480
