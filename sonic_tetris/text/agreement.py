"""What was agreed about time, and why."""

from sonic_tetris.text import times
from sonic_tetris.text.language import Plural, _, pgettext

TIMEOUTS = {
    "row_dwell": _("Row dwell"),
    "lock": pgettext("timeout", "Lock"),
    "spawn_delay": _("Spawn delay"),
    "autorepeat": _("Autorepeat"),
    "key_dwell": _("Key dwell"),
}
# Translators: names for a list, or to go before a value, as in "lock 2 seconds".
TIMEOUTS_IN_A_LIST = {
    "row_dwell": _("row dwell"),
    "lock": pgettext("timeout", "lock"),
    "spawn_delay": _("spawn delay"),
}

AT_LEVEL = _("Timings at level {level}")
PLAINLY = {
    "row_dwell": _("A piece takes {time} to fall a row"),
    "lock": _("A piece that has landed locks after {time}"),
    "spawn_delay": _("The next piece comes after {time}"),
    "autorepeat": _("A held key repeats after {time}"),
    "key_dwell": _("A key counts once it has been down for {time}"),
}
PLAINLY_OFF = {
    "row_dwell": _("A piece never falls by itself"),
    "lock": _("A piece locks only when you drop it"),
    "autorepeat": _("A held key moves the piece once"),
}
HURRIED = _("At this speed, some things may be cut short")
WHY = _("The reasons, in detail")

HEADING = _("Profile {name}, at level {level}.")
# Translators: {timeout} is a name such as Lock, and {reason} is whole sentences.
AGREED = _("{timeout}: {value}. {reason}")
OFF = _("off")
MILLISECONDS = Plural("1 millisecond", "{count} milliseconds")
REPEAT = Plural("after {count} milliseconds, then every {interval}")
REPEAT_TO_WALL = Plural("after {count} milliseconds, then straight to the wall")

SWITCHED_OFF = {
    "row_dwell": _("The profile switches it off, so a piece never falls by itself."),
    "lock": _("The profile switches it off, so only a hard drop locks a piece."),
    "autorepeat": _("The profile switches it off, so a held key moves the piece once."),
}
EXACT = _("The profile gives exactly {ms}, and an exact value never moves.")
PREFERRED = _("The profile prefers {ms}.")
# Translators: {speedup} is a value in a profile, and {ms} a number of milliseconds.
SPED_UP = _("The {speedup} speedup makes that {ms} at level {level}.")
TEMPO = _("A tempo of {tempo} percent makes that {ms}.")
NO_FLOOR = _("It has no min, so the ten-levels speedup has nothing to head for.")
AT_MIN = _("The profile's min holds it at {ms}.")
AT_MAX = _("The profile's max holds it at {ms}.")
# Translators: {delay} and {interval} are whole sentences.
REPEAT_REASON = _("The delay: {delay} The interval: {interval}")

_ByNeed = dict[tuple[str, str], str | Plural]
"""By what needs the time, and in which timeout. `{ms}` is a number of milliseconds."""
ENOUGH: _ByNeed = {
    ("sound", "row_dwell"): Plural(
        "That is enough: hearing the channels and acting on them takes {time}, which is {ms} a row"
        " when the piece has {count} rows to fall."
    ),
    ("sound", "lock"): _("That is enough: hearing the fit and reacting takes {time}."),
    ("sound", "spawn_delay"): _("That is enough: what is said after a lock takes {time}."),
    ("sound", "interval"): _("That is enough: the sound of one step takes {time}."),
    ("braille", "row_dwell"): Plural(
        "That is enough: reading the braille line and acting on it takes {time}, which is {ms} a "
        "row when the piece has {count} rows to fall."
    ),
    ("braille", "lock"): _(
        "That is enough: reading the landing place in braille and reacting takes {time}."
    ),
    ("braille", "spawn_delay"): _(
        "That is enough: reading what a lock did in braille takes {time}."
    ),
    ("braille", "interval"): _("That is enough: feeling one step in braille takes {time}."),
    ("switches", "row_dwell"): Plural(
        "That is enough: hearing the piece and scanning to a place takes {time}, which is {ms} a "
        "row when the piece has {count} rows to fall."
    ),
    ("switches", "lock"): _("That is enough: one round of the scan takes {time}."),
}
RAISED: _ByNeed = {
    ("sound", "row_dwell"): Plural(
        "It is raised, because hearing the channels and acting on them takes {time}, which is {ms}"
        " a row when the piece has {count} rows to fall."
    ),
    ("sound", "lock"): _("It is raised, because hearing the fit and reacting takes {time}."),
    ("sound", "spawn_delay"): _("It is raised, because what is said after a lock takes {time}."),
    ("sound", "interval"): _("It is raised, because the sound of one step takes {time}."),
    ("braille", "row_dwell"): Plural(
        "It is raised, because reading the braille line and acting on it takes {time}, which is "
        "{ms} a row when the piece has {count} rows to fall."
    ),
    ("braille", "lock"): _(
        "It is raised, because reading the landing place in braille and reacting takes {time}."
    ),
    ("braille", "spawn_delay"): _(
        "It is raised, because reading what a lock did in braille takes {time}."
    ),
    ("braille", "interval"): _("It is raised, because feeling one step in braille takes {time}."),
    ("switches", "row_dwell"): Plural(
        "It is raised, because hearing the piece and scanning to a place takes {time}, which is "
        "{ms} a row when the piece has {count} rows to fall."
    ),
    ("switches", "lock"): _("It is raised, because one round of the scan takes {time}."),
}
SHORTFALL: _ByNeed = {
    ("sound", "row_dwell"): Plural(
        "There is too little time: hearing the channels and acting on them takes {time}, which is "
        "{ms} a row when the piece has {count} rows to fall."
    ),
    ("sound", "lock"): _("There is too little time: hearing the fit and reacting takes {time}."),
    ("sound", "spawn_delay"): _(
        "There is too little time: what is said after a lock takes {time}."
    ),
    ("sound", "interval"): _("There is too little time: the sound of one step takes {time}."),
    ("braille", "row_dwell"): Plural(
        "There is too little time: reading the braille line and acting on it takes {time}, which "
        "is {ms} a row when the piece has {count} rows to fall."
    ),
    ("braille", "lock"): _(
        "There is too little time: reading the landing place in braille and reacting takes {time}."
    ),
    ("braille", "spawn_delay"): _(
        "There is too little time: reading what a lock did in braille takes {time}."
    ),
    ("braille", "interval"): _(
        "There is too little time: feeling one step in braille takes {time}."
    ),
    ("switches", "row_dwell"): Plural(
        "There is too little time: hearing the piece and scanning to a place takes {time}, which "
        "is {ms} a row when the piece has {count} rows to fall."
    ),
    ("switches", "lock"): _("There is too little time: one round of the scan takes {time}."),
}
TOO_QUICK = {
    "braille": _("The braille line may change before you have read it."),
    "switches": _("A piece may lock before the scan has reached what you want."),
}

# What gives way, by the detail that still fits. None: not even the tersest does.
CUTS: dict[str, dict[str | None, str]] = {
    "row_dwell": {
        "tones": _("On a short fall, words give way to tones."),
        "changes": _("On a short fall there are only tones, and only the terrain that changed."),
        None: _(
            "On a short fall there are only tones, and only the terrain that changed; "
            "the terrain, next and hold may be left out."
        ),
    },
    "lock": {
        "tones": _("Once a piece has landed, its fit comes in tones, not words."),
        None: _("A piece that has landed may lock before you can act on its fit."),
    },
    "spawn_delay": {
        "tones": _("Unless the game can wait, clears come in tones, not words."),
        None: _(
            "Unless the game can wait, clears come in tones, and run into the next piece's time."
        ),
    },
    "interval": {None: _("While a key repeats, each step's sound is cut short by the next.")},
}
NOTHING_CUT = _(
    "Nothing has to be cut on a typical board. "
    "If a big clear or a short fall leaves too little time even so, words give way to tones."
)

NO_WAITS = _("The game never waits for speech.")
WAITS = Plural(
    "The game waits while it names a piece, answers a question, or is short of time to speak, "
    "for at most {count} milliseconds a piece."
)
NOT_STRETCHED = _("No wait stretches an exact value here: {timeouts}.")
DROP_GUARD = Plural("A hard drop is ignored for {count} milliseconds after a new piece appears.")
CONFIRM_DROP = _("A hard drop takes a second press.")
BOUNCE = Plural("A press is ignored for {count} milliseconds after the same key was let go.")


def about(ms: int) -> str:
    """A time as it is quickest to take in."""
    if ms < 100:
        return MILLISECONDS(ms)
    return times.seconds(f"{ms / 1000:.1f}".removesuffix(".0"))
