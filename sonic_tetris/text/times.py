"""Lengths of time in a game, for the eye and for the ear."""

from sonic_tetris.text.in_play import short
from sonic_tetris.text.language import _

# Translators: {number} has a decimal point, as in 1.5.
_FRACTION = _("{number} seconds")


def rounded_up(ms: int) -> int:
    """To a whole second, so that a countdown shows 0 only when it has run out."""
    return -(-ms // 1000) * 1000


def on_a_clock(ms: int, exactly: bool = False) -> str:
    """1:05, or exactly 1:05.20. Hundredths are cut off, as a stopwatch does."""
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    text = f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
    return f"{text}.{ms % 1000 // 10:02}" if exactly else text


def spoken(ms: int, exactly: bool = False) -> str:
    """1 minute 5 seconds, or exactly 1 minute 5.20 seconds."""
    minutes, rest = divmod(ms // 1000, 60)
    said = seconds(f"{rest}.{ms % 1000 // 10:02}" if exactly else str(rest))
    if not minutes:
        return said
    whole = short("minutes", count=minutes)
    return short("minutes_seconds", minutes=whole, seconds=said) if exactly or rest else whole


def seconds(number: str) -> str:
    """`number` is written out already, with or without a fraction."""
    return short("seconds", count=number) if number.isdigit() else _FRACTION.format(number=number)
