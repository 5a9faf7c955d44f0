"""The settings menus, and the keys menus."""

SETTINGS = "Settings"
FOR_NOW = "You named a profile on the command line, so changes last until the game closes."
GROUPS = {
    "mixing": "Mixing desk",
    "sound": "Sound",
    "speech": "Speech",
    "timings": "Timings",
    "keys": "Keys",
    "assists": "Assists",
    "display": "Window",
    "braille": "Braille",
    "devices": "Switches, controller and steady hands",
}
EXPLAINED = "Explain the timings"
CALIBRATE = "Calibrate the timings"
SET_UP = "First-run setup"
RESET = "Go back to the profile's own settings"
RESET_SURE = (
    "This undoes your changes, keys too, but keeps your volume, ears, pitch, speech, window and "
    "switches. Choose it again to go ahead."
)
RESET_DONE = "Your changes are undone."
AT_END = "{value}, and no further"

CHANNELS = {
    "piece": "Piece channel",
    "fit": "Fit channel",
    "terrain": "Terrain channel",
    "next": "Next channel",
    "hold": "Hold channel",
}
PRESETS = {
    "minimal": "Minimal preset: the piece and its fit, and the rest on request",
    "standard": "Standard preset: all five channels",
    "full": "Full preset: all five, with more words and three previews",
}
PRESET_CHOSEN = "Preset chosen."

LABELS = {
    "say": "Said in",
    "automatic": "Speaks",
    "volume": "Volume",
    "weight": "Weight in reminders",
    "sound.volume": "Volume",
    "sound.output": "Ears",
    "sound.width": "Stereo width",
    "sound.floor_hz": "Lowest pitch",
    "sound.top_hz": "Highest pitch",
    "sound.note_gap": "Note gap",
    "sound.events": "Clears and warnings",
    "sound.column": "Column",
    "sound.low_point": "Name the lowest column",
    "sound.previews": "Coming pieces said",
    "sound.refresh": "Reminders every",
    "sound.ambient": "Water and pulse",
    "sound.ambient_volume": "Water and pulse volume",
    "sound.buffer": "Buffer size",
    "speech.output": "Voice for menus",
    "speech.reader_rate": "Rate of that voice",
    "speech.rate": "Rate of the game's voice",
    "speech.in_play": "Words in play",
    "assists.placements": "Gap-free places",
    "assists.hint": "Hints",
    "assists.undo": "Undo",
    "sound.music": "Music",
    "sound.music_volume": "Music volume",
    "display.theme": "Theme",
    "display.text": "Text size",
    "display.zoom": "Zoom",
    "display.marks": "Marks on the pieces",
    "display.outlines": "Thick outlines",
    "display.guides": "Guide lines",
    "display.reduced_motion": "Reduced motion",
    "display.captions": "Captions",
    "display.full_screen": "Full screen",
    "display.curtain": "Screen curtain",
    "display.buttons": "On-screen buttons",
    "previews": "Coming pieces drawn",
    "braille.game": "The game in braille",
    "braille.cells": "Cells on your display",
    "braille.rate": "Reading speed",
    "switches.count": "Switches",
    "switches.step": "Scan step",
    "switches.mouse": "A click or touch is a switch",
    "bounce": "Bounce filter",
    "confirm_drop": "Press twice to drop",
    "rumble": "Rumble",
    "keys": "Layout",
    "tempo": "Tempo",
    "row_dwell": "Row dwell, the time for each row",
    "lock": "Lock, the time on the ground",
    "spawn_delay": "Spawn delay, the time between pieces",
    "delay": "Autorepeat delay",
    "interval": "Autorepeat interval",
    "key_dwell": "Key dwell, the shortest press that counts",
}
VALUES: dict[object, str] = {
    None: "off",
    "both": "tones and words",
    "swapped": "stereo, with left and right swapped",
    "left": "left only",
    "right": "right only",
    "auto": "your screen reader, if there is one",
    "system": "the system voice",
    "espeak": "e speak",
    "game": "the game's voice",
    "reader": "the menus' voice",
    "marks": "clicks at the walls and the centre",
    "guideline": "standard, with Shift and Control",
    "retro": "retro, with scanlines",
    "contrast-dark": "high contrast, dark",
    "contrast-light": "high contrast, light",
    "yellow-on-black": "yellow on black",
    "colour-safe": "colour-blind safe",
}
SWITCHES = {0: "off", 1: "one, Space or Enter", 2: "two, Space moves on and Enter chooses"}
BUTTONS = {"auto": "after a click or touch", "on": "always", "off": "not in games"}
AUTO_STEP = "from your reaction time"
CELLS_A_SECOND = "{} cells a second"
ON_OFF = {True: "on", False: "off"}
WHEN = {True: "automatically", False: "on request"}
PERCENT = "{} percent"
HERTZ = "{} hertz"
MILLISECONDS = "{} milliseconds"
SECONDS = "{:g} seconds"
WORDS_A_MINUTE = "{} words a minute"
SAMPLES = "{} samples"
RAISED = "{value}. With the tempo and the time that the sound needs, that makes {agreed}"
ASSIST_KEY = "{value}. The key is {key}"

CHANGE_KEYS = "Change a key"
DESCRIBE_KEYS = "Hear what each key does"
DESCRIBE_HOW = "Press any key to hear what it does in a game. Escape leaves."
DOES = "{key}: {what}."
DOES_NOTHING = "{key} does nothing in a game."
HISTORY = "Recent speech"
RESET_KEYS = "Go back to the layout's own keys"
KEYS_RESET = "The keys are the layout's own again."
REPLACE_KEY = "Replace with one key"
ADD_KEY = "Add another key"
CLEAR_KEYS = "Remove its keys"
CAPTURE_HOW = "Press the new key. Escape cancels."
CANNOT_BIND = "That key cannot be used. Press another."
CONFLICT = "{key} is already used for: {what}. Press it again to take it, or press another key."
