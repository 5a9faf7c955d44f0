"""Chooses the explanations that fit how a player's channels are said: tones, words or neither."""

from sonic_tetris.profile.model import CHANNELS, Profile
from sonic_tetris.sonic.state_cues import is_automatic
from sonic_tetris.text import access
from sonic_tetris.text import learning as words


def first_lines(profile: Profile) -> list[str]:
    """The least that a first game needs, and only about what comes unasked."""
    lines = [access.FIRST_BRAILLE] * profile.braille.game
    if is_automatic(profile, "fit"):
        lines.append(words.FIRST_TONES if profile.channels.fit.has_tones else words.FIRST_WORDS)
    elif is_automatic(profile, "terrain") and profile.channels.terrain.has_tones:
        lines.append(words.FIRST_HEIGHTS)
    return lines


def channel_lines(profile: Profile) -> list[str]:
    """In the order in which the channels are heard."""
    channels = profile.channels
    has_pitch = any(channels[name].has_tones for name in ("piece", "fit", "terrain"))
    return [
        words.PITCH if has_pitch else words.COUNTING,
        *[access.FIRST_BRAILLE] * profile.braille.game,
        *(words.HELP[name][say] for name in CHANNELS if (say := channels[name].say) != "off"),
    ]
