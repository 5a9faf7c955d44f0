"""What was agreed about time, and why."""

TIMEOUTS = {
    "row_dwell": "Row dwell",
    "lock": "Lock",
    "spawn_delay": "Spawn delay",
    "autorepeat": "Autorepeat",
    "key_dwell": "Key dwell",
}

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

NEEDS = {
    "row_dwell": "hearing the channels and acting on them takes {total} milliseconds, "
    "which is {ms} a row when the piece has {rows} rows to fall",
    "lock": "hearing the fit and reacting takes {ms} milliseconds",
    "spawn_delay": "what is said after a lock takes {ms} milliseconds",
    "interval": "the sound of one step takes {ms} milliseconds",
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
