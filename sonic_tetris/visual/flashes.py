"""Keeps the window within WCAG's three flashes a second, whatever is drawn in it.

A flash is two opposing changes of a tenth in luminance, the darker below 0.8. They are counted at
scattered points, and a frame that would make too many points flash too fast has to wait.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import compress
from operator import itemgetter, ne
from typing import NamedTuple

from pygame import Color, Surface

LONGEST_WAIT_MS = 260
_POINTS = 2000
_MOST_FLASHING = _POINTS // 45
"""WCAG allows a 36th: a quarter of a patch that is a third of the screen each way."""
_SECOND_MS = 1000
_CHANGE, _BRIGHT = 0.1, 0.8
_GAPS_MS = (0, 0, *(n * LONGEST_WAIT_MS for n in (1, 2, 3, 4)))
"""The least time since each of a point's last six changes, the latest first. Only the last gap is
WCAG's. Without the others, a quick burst would be followed by a long freeze."""
_SCATTER = (0.7548776662, 0.5698402910)
"""The R2 sequence, which is even, and has no rows or columns to line up with the well's."""
_LINEAR = [v / 3294.6 if v < 11 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in range(256)]


class _Point(NamedTuple):
    extreme: float
    """The lightest or darkest that it has been since its last change."""
    way: int = 0
    changed_at: tuple[int, ...] = ()

    def seeing(self, luminance: float, now: int) -> "_Point":
        change = luminance - self.extreme
        if change * self.way > 0:
            return _Point(luminance, self.way, self.changed_at)
        if abs(change) < _CHANGE or min(luminance, self.extreme) >= _BRIGHT:
            return self
        return _Point(luminance, 1 if change > 0 else -1, (now, *self.changed_at[: len(_GAPS_MS)]))

    def is_hasty(self, now: int) -> bool:
        """It has changed just now, and too soon."""
        times = self.changed_at
        gaps = zip(times[1:], _GAPS_MS, strict=False)
        return len(times) > 3 and times[0] == now and any(now - at < gap for at, gap in gaps)


class FlashGuard:
    def __init__(self) -> None:
        self._pixels: Sequence[int | None] = (None,) * _POINTS
        self._points: dict[int, _Point] = {}
        self._flashing_until: dict[int, int] = {}

    def admits(self, frame: Surface, now: int) -> bool:
        """Whether the frame may be shown now. If so, it is taken to have been."""
        frame = frame if frame.get_bytesize() == 4 else frame.convert(32)
        data = memoryview(frame.get_buffer())  # type: ignore[arg-type, unused-ignore]
        # Signed, because `unmap_rgb` takes a C long, which has 32 bits on Windows.
        with data, data.cast("i") as every_pixel:
            pixels = _sampler(frame.get_size(), frame.get_pitch() // 4)(every_pixel)
        seen, luminances = {}, dict[int, float]()
        for n in compress(range(_POINTS), map(ne, pixels, self._pixels)):
            if (luminance := luminances.get(pixels[n])) is None:
                luminance = luminances[pixels[n]] = _luminance(frame.unmap_rgb(pixels[n]))
            before = self._points.get(n)
            seen[n] = before.seeing(luminance, now) if before else _Point(luminance)
        flashing = {n: until for n, until in self._flashing_until.items() if until > now}
        flashing |= {n: now + _SECOND_MS for n, point in seen.items() if point.is_hasty(now)}
        if len(flashing) > _MOST_FLASHING:
            return False
        self._pixels, self._flashing_until = pixels, flashing
        self._points |= seen
        return True


def _luminance(colour: Color) -> float:
    return 0.2126 * _LINEAR[colour.r] + 0.7152 * _LINEAR[colour.g] + 0.0722 * _LINEAR[colour.b]


@lru_cache(maxsize=1)
def _sampler(size: tuple[int, int], stride: int) -> Callable[[memoryview], Sequence[int]]:
    (width, height), (across, down) = size, _SCATTER
    shares = sorted((n * down % 1, n * across % 1) for n in range(_POINTS))
    return itemgetter(*(int(y * height) * stride + int(x * width) for y, x in shares))
