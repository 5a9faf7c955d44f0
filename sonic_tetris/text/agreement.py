"""What was agreed about time, and why."""

TIMEOUTS = {
    "row_dwell": "Row dwell",
    "lock": "Lock",
    "spawn_delay": "Spawn delay",
    "autorepeat": "Autorepeat",
    "key_dwell": "Key dwell",
}

AT_LEVEL = "Timings at level {level}"
PLAINLY = {
    "row_dwell": "A piece takes {time} to fall a row",
    "lock": "A piece that has landed locks after {time}",
    "spawn_delay": "The next piece comes after {time}",
    "autorepeat": "A held key repeats after {time}",
    "key_dwell": "A key counts once it has been down for {time}",
}
PLAINLY_OFF = {
    "row_dwell": "A piece never falls by itself",
    "lock": "A piece locks only when you drop it",
    "autorepeat": "A held key moves the piece once",
}
HURRIED = "At this speed, some things may be cut short"
WHY = "The reasons, in detail"

HEADING = "Profile {name}, at level {level}."
AGREED = "{timeout}: {value}. {reason}"
OFF = "off"
MILLISECONDS = "{ms} milliseconds"
REPEAT = "after {delay} milliseconds, then every {interval}"
REPEAT_TO_WALL = "after {delay} milliseconds, then straight to the wall"

SWITCHED_OFF = {
    "row_dwell": "The profile switches it off, so a piece never falls by itself.",
    "lock": "The profile switches it off, so only a hard drop locks a piece.",
    "autorepeat": "The profile switches it off, so a held key moves the piece once.",
}
EXACT = "The profile gives exactly {ms}, and an exact value never moves."
PREFERRED = "The profile prefers {ms}."
SPED_UP = "The {speedup} speedup makes that {ms} at level {level}."
TEMPO = "A tempo of {tempo} percent makes that {ms}."
NO_FLOOR = "It has no min, so the ten-levels speedup has nothing to head for."
ENOUGH = "That is enough: {need}."
RAISED = "It is raised, because {need}."
AT_MIN = "The profile's min holds it at {ms}."
AT_MAX = "The profile's max holds it at {ms}."
REPEAT_REASON = "The delay: {delay} The interval: {interval}"

_A_FALL = "takes {total} milliseconds, which is {ms} a row when the piece has {rows} rows to fall"
NEEDS = {
    "sound": {
        "row_dwell": f"hearing the channels and acting on them {_A_FALL}",
        "lock": "hearing the fit and reacting takes {ms} milliseconds",
        "spawn_delay": "what is said after a lock takes {ms} milliseconds",
        "interval": "the sound of one step takes {ms} milliseconds",
    },
    "braille": {
        "row_dwell": f"reading the braille line and acting on it {_A_FALL}",
        "lock": "reading the landing place in braille and reacting takes {ms} milliseconds",
        "spawn_delay": "reading what a lock did in braille takes {ms} milliseconds",
        "interval": "feeling one step in braille takes {ms} milliseconds",
    },
    "switches": {
        "row_dwell": f"hearing the piece and scanning to a place {_A_FALL}",
        "lock": "one round of the scan takes {ms} milliseconds",
    },
}
TOO_QUICK = {
    "braille": "The braille line may change before you have read it.",
    "switches": "A piece may lock before the scan has reached what you want.",
}

SHORTFALL = "There is too little time: {need}."
# What gives way, by the detail that still fits. None: not even the tersest does.
CUTS: dict[str, dict[str | None, str]] = {
    "row_dwell": {
        "tones": "On a short fall, words give way to tones.",
        "changes": "On a short fall there are only tones, and only the terrain that changed.",
        None: "On a short fall there are only tones, and only the terrain that changed; "
        "the terrain, next and hold may be left out.",
    },
    "lock": {
        "tones": "Once a piece has landed, its fit comes in tones, not words.",
        None: "A piece that has landed may lock before you can act on its fit.",
    },
    "spawn_delay": {
        "tones": "Unless the game can wait, clears come in tones, not words.",
        None: "Unless the game can wait, clears come in tones, and run into the next piece's time.",
    },
    "interval": {None: "While a key repeats, each step's sound is cut short by the next."},
}
NOTHING_CUT = (
    "Nothing has to be cut on a typical board. "
    "If a big clear or a short fall leaves too little time even so, words give way to tones."
)

NO_WAITS = "The game never waits for speech."
WAITS = (
    "The game waits while it names a piece, answers a question, or is short of time to speak, "
    "for at most {ms} milliseconds a piece."
)
NOT_STRETCHED = "No wait stretches an exact value here: {timeouts}."
DROP_GUARD = "A hard drop is ignored for {ms} milliseconds after a new piece appears."
CONFIRM_DROP = "A hard drop takes a second press."
BOUNCE = "A press is ignored for {ms} milliseconds after the same key was let go."


def about(ms: int) -> str:
    """A time as it is quickest to take in."""
    if ms < 100:
        return MILLISECONDS.format(ms=ms)
    seconds = f"{ms / 1000:.1f}".removesuffix(".0")
    return "1 second" if seconds == "1" else f"{seconds} seconds"
