"""The calibration: its tasks, its proposals with their reasons, and the practice game."""

TITLE = "Calibration"
ABOUT = "Short tasks fit the game's timing to you. Skip any. Nothing changes until you accept."
DONE = "{task}, done"
TO_PROPOSALS = "Hear the proposals"
NOTHING_MEASURED = "Do at least one task first."
SKIPPED = "Skipped."
NEEDS_SOUND = "This task needs a sound device. To leave it out, press {back}."
PAUSED = "Paused. Press {space} to carry on."
NO_PRESS = "No press came."
WHERE = "You are in: Calibration, {title}."
KEYS = {
    "keys": {"answer": "Space", "knock": "Left or {less}", "bell": "Right or {more}"},
    "controller": {"answer": "X", "knock": "pad left", "bell": "pad right"},
    "pointer": {"answer": "Choose", "knock": "Less", "bell": "More"},
    "switches": dict.fromkeys(("answer", "knock", "bell"), "your switch"),
}
"""What a task's sounds are answered with, by what the player is using."""
_BEGIN = "Press {space} when you are ready, or {back} to leave this out."

PRESSES = "Key presses"
PRESSES_HOW = (
    "Rest your hands as you do in play. At each of 8 bells, press {answer} once, in your usual "
    "way. There is no hurry, and slips do not matter. " + _BEGIN
)
PRESSES_RESULT = "Your presses last about {time}."

REACTIONS = "Reaction time"
REACTIONS_HOW = (
    "You will hear 8 sounds. At a knock, press {knock}. At a bell, press {bell}. "
    "Be as quick as is comfortable. " + _BEGIN
)
SWITCH_REACTIONS_HOW = (
    "You will hear 8 bells. At each, press your switch, as soon as is comfortable. " + _BEGIN
)
REACTIONS_RESULT = "You answer in about {time}."
REACTIONS_UNCLEAR = "Too few keys matched their sounds, so nothing was measured."

HOLDING = "Holding a key"
HOLDING_HOW = (
    "While you hold Space down, you hear four knocks and then a bell. Let go on the bell, before "
    "the next knock. The speed changes each time. If you would rather not hold keys, press N. "
    "Hold Space to start, or press Escape to skip."
)
HOLD_AGAIN = {-1: "Early. Again.", 0: "Good. Again.", 1: "Late. Again."}
KEEP_HOLDING = "Keep Space down until the bell. If you would rather not, press N."
HOLDING_RESULT = "You can stop on time at {time} a step."
NO_HOLDING = "Single presses will do. You never have to hold a key."

PHRASES = "Listening speed"
PHRASES_HOW = (
    "You will hear four notes, and one of them is rough. Press 1, 2, 3 or 4 to say which. "
    "They get faster until you miss some, so guess if you must. Space plays them again. " + _BEGIN
)
YES = "Yes."
NO = "No, {number}."
PHRASES_RESULT = "You follow notes {time} apart."
PHRASES_UNCLEAR = (
    "The rough note was hard to pick out at any speed. The profile called speech says it in words."
)
TRIAL = "Try {number}"

PROPOSALS = "Proposals"
PROPOSALS_ABOUT = "Choose one to hear why, and to try, change, accept or refuse it."
NAMES = {
    "row_dwell": "Row dwell",
    "lock": "Lock",
    "spawn_delay": "Spawn delay",
    "autorepeat": "Autorepeat",
    "key_dwell": "Key dwell",
    "reaction": "Reaction",
    "note_gap": "Note gap",
}
MEANINGS = {
    "row_dwell": "The time a piece takes to fall one row.",
    "lock": "How long you can still move a piece that has landed.",
    "spawn_delay": "The pause before the next piece.",
    "autorepeat": "How a held key keeps moving the piece.",
    "key_dwell": "How long a key must be down to count.",
    "reaction": "The time left for you to act on what you hear.",
    "note_gap": "The time from one note to the next.",
}
OFF = "off"
REPEAT = "after {delay}, then every {interval}"
CHANGE = "{name}: from {old} to {new}"
REPEAT_CHANGE = "{name}: {new}"
SAME = "{name}: stays {old}"
ACCEPTED = "{name}: {new}, accepted"
REFUSED = "{name}: refused, stays {old}"
ACCEPT = "Accept: {new}"
REFUSE = "Refuse, and keep: {old}"
TRY = "Try it in a practice game"
PARTS = ("First repeat", "Later repeats")
VALUE = "Value"
ADJUST = "{part}: {new}. Left and Right change it"
TRY_ALL = "Try them all in a practice game"
ACCEPT_ALL = "Accept all that you have not refused"
FINISH = "Finish"
TOOK = "Accepted."
LEFT = "Refused."
FINISHED = "Calibration is done. Settings changed: {count}."
UNCHANGED = "Calibration is done. Your settings are as they were."

NOT_MEASURED = "No task measured this, so it stays as it is."
STAYS_OFF = "You play with this off, so it stays off."
COMPARED = {
    -1: "less than your profile expects",
    0: "about what your profile expects",
    1: "more than your profile expects",
}
SCALED = {
    "row_dwell": "You need about {need} to take in a piece and place it, {compared}.",
    "lock": "You need about {need} to notice the fit and press a key, {compared}.",
}
SPAWN_USUAL = "Your profile's own pause is long enough for you."
SPAWN_HEARING = "This leaves time to hear a line clear before the next piece speaks."
SPAWN_PRESS = "Your presses last up to {press}, and this lets you finish one before the next piece."
REPEAT_OFF = "Holding a key did not suit you, so each press moves the piece once."
REPEAT_DELAY = "Your presses last up to {press}, so repeats start later than that."
REPEAT_STEP = "At {step} a step, you could stop on the target."
DWELL = (
    "The presses that you meant lasted at least {shortest}, and all of them would count. "
    "Of your {slips} slips, {stopped} would be ignored. It applies in menus too."
)
DWELL_NONE = "You made hardly any slips, so every press can count at once."
DWELL_OVERLAP = (
    "Your slips lasted about as long as the presses that you meant, "
    "so ignoring them would lose real presses."
)
REACTION = "You answered a sound in about {time}. This adds a little to spare."
NOTE_GAP = "At this speed you could pick out the rough note."

PRACTICE = "Practice game"
PRACTICE_HOW = "{pieces} pieces, and nothing is saved."
PRACTICE_START = "Press {choose} to play, or {back} to leave."
PRACTICE_HELP = "You are in a practice game, now paused."
PRACTICE_OVER = "Practice over."


def time(ms: int) -> str:
    if ms < 1000:
        return f"{ms} milliseconds"
    seconds = f"{round(ms / 1000, 2):g}"
    return "1 second" if seconds == "1" else f"{seconds} seconds"


def value(times_ms: tuple[int, ...]) -> str:
    if len(times_ms) == 2:
        return REPEAT.format(delay=time(times_ms[0]), interval=time(times_ms[1]))
    return time(times_ms[0]) if times_ms else OFF
