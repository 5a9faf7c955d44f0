"""What the desktop's painter does besides painting."""

import pygame
import pytest

from sonic_tetris.platforms.desktop.painter import BUDGET_BYTES, PictureCache, sample
from sonic_tetris.visual.flashes import sample_points


def test_pictures_are_kept_only_within_the_budget():
    sheet = PictureCache()(lambda _: pygame.Surface((1024, 1024), depth=32))
    first = sheet(0)
    assert sheet(0) is first
    for n in range(BUDGET_BYTES // 2**22):
        sheet(n + 1)
    assert sheet(0) is not first


@pytest.mark.parametrize("kind", [(32,), (32, (0xFF, 0xFF00, 0xFF0000, 0)), (24,), (16,)])
def test_colours_are_read_back_alike_from_any_format_of_window(kind):
    surface = pygame.Surface((101, 60), 0, *kind)
    surface.fill("red", (0, 0, 50, 60))
    expected = [0xFF0000 * (x < 50) for x, _ in sample_points(surface.size)]
    assert [pixel & 0xFFFFFF for pixel in sample(surface)] == expected
