"""Lengths of time in a game, for the eye and for the ear."""

from sonic_tetris.text.in_play import SHORT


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
    minutes, seconds = divmod(ms // 1000, 60)
    counts = {"minute": str(minutes)} if minutes else {}
    if exactly or seconds or not minutes:
        counts["second"] = f"{seconds}.{ms % 1000 // 10:02}" if exactly else str(seconds)
    return " ".join(
        SHORT[unit if count == "1" else f"{unit}s"].format(count=count)
        for unit, count in counts.items()
    )
