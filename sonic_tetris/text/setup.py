"""The first-run setup. Every prompt ends by saying what to press."""

WELCOME = "Setup takes a minute or two. {back} leaves it for later."
LARGE_HINT = "For large text, press {key}."
LARGE_KEY = "T"
LARGER = "Larger text"
TEXT_NOW = "Text size {value} percent."
SWITCH_HINT = "To play with one switch, hold it down for five seconds."
WHERE = "You are in: Setup, {title}. {back} leaves the rest for later."
LETTERS = "{up} and {down} work as Up and Down."
FINISHED = "Setup is done."
SKIPPED = "Setup skipped. It is in Settings."
WHAT_NEXT = "Tutorial teaches the game. To fit it to you, Settings has Calibrate the timings."
NO_SOUND = "There is no sound device to play it on. For the next step, press {choose}."

_ARROWS = {"more": "Up", "less": "Down"}
CONTROLS = {
    "keys": _ARROWS | {"stop": "Space again"},
    "controller": _ARROWS | {"stop": "X again"},
    "pointer": {"stop": "Done"},
    "switches": {"stop": "Done"},
}
"""What the prompts name besides a menu's own commands, by what the player is using."""
ANSWERING = {
    "keys": "with Up and Down, and press Enter",
    "controller": "with Up and Down, and press A",
    "pointer": "in the list",
    "switches": "as the scan goes by, and press your switch",
}

VOLUME = "Volume"
VOLUME_HOW = (
    "Press {space} to hear the game. {more} is louder, and {less} is softer. Then press {choose}."
)
VOLUME_NOW = "Volume {value} percent."
VOLUME_ENDS = ("That is the softest.", "That is the loudest.")

EARS = "Left and right"
EARS_HOW = "Press {space} to hear knocks, then bells. Find what you heard {answering}."
EARS_ANSWERS = {
    "stereo": "Knocks on the left, bells on the right",
    "swapped": "Knocks on the right, bells on the left",
    "left": "Only the knocks",
    "right": "Only the bells",
    "mono": "Both in the same place",
}
_ONE_SIDE = "The game's sounds will go to the side that you heard. This voice stays where it is."
EARS_CHOSEN = {
    "stereo": "",
    "swapped": "The game will swap left and right for you.",
    "left": _ONE_SIDE,
    "right": _ONE_SIDE,
    "mono": "The game will play in mono.",
}

READER = "Screen reader speed"
READER_HOW = (
    "So that the game will not talk over this voice, press {space} for a short passage, "
    "and {stop} at the word stop. Or press {choose}."
)
MENU_VOICE = "The speed of this voice"
MENU_VOICE_HOW = "{more} is faster, and {less} is slower. Then press {choose}."
READER_MORE = "The speed is set to {value} words a minute. Up and Down change it by hand."
PASSAGE = (
    "Pieces fall one at a time into a well. You move and turn each one to fill a row, "
    "and a full row clears. Now we stop."
)
READER_NOW = "{value} words a minute."
READER_ENDS = ("That is the slowest.", "That is the fastest.")
READER_MEASURED = "About {value} words a minute."
_AGAIN = "Press {space} to try again, or {choose} for the next step."
TOO_SOON = f"That was too soon to be the end. {_AGAIN}"
TOO_LATE = f"That took too long to measure. {_AGAIN}"

VOICE = "The game's own voice"
VOICE_HOW = (
    "Press {space} to hear how it speaks in play. {more} is faster, and {less} is slower. "
    "Then press {choose}."
)
VOICE_SAMPLE = "column 4, 2 lines, level 3"

ECHO = "Key echo"
ECHO_HOW = (
    "If your screen reader speaks your keys, turn that off, or it will cover the game. "
    "{tip}Press {{choose}}."
)
ECHO_TIPS = {"win32": "In NVDA, the switch is NVDA plus 2. "}

CHOOSE_HOW = "Choose {answering}."
STYLE = "How would you like to follow the game?"
STYLES = {
    "sonic": "Tones with a few words, a good way to start",
    "speech": "Everything in words",
    "sonic-expert": "Tones only, and fast",
    "visual": "On the screen",
    "low-vision": "On the screen, large and clear, with sound",
    "braille": "In braille",
    "one-switch": "With one switch",
    "steady-hands": "With help for unsteady hands",
}
KEEP = "As now, with the profile {name}"
FALLING = "Should pieces fall by themselves?"
FALLS = "Yes, let them fall"
WAITS = "No, wait until I drop each one"
PROFILE = "Your profile is {name}."
