"""Buttons, switches, controllers and the screen curtain."""

BUTTONS = {
    "left": "Left",
    "right": "Right",
    "cw": "Turn",
    "ccw": "Turn back",
    "soft": "Down",
    "land": "Land",
    "hard": "Drop",
    "hold": "Hold",
    "column": "Column",
    "ask": "Ask",
    "other": "More",
    "pause": "Pause",
    "say_piece": "Piece",
    "say_fit": "Fit",
    "say_terrain": "Terrain",
    "say_next": "Next",
    "say_hold": "Held",
    "say_row": "Lowest row",
    "say_score": "Score",
    "say_goal": "Goal",
    "say_time": "Time",
    "say_garbage": "Garbage",
    "say_rival": "Opponent",
    "say_holes": "Holes",
    "say_last": "Last piece",
    "review": "Look around",
    "slower": "Slower",
    "faster": "Faster",
    "placement": "Gap-free place",
    "hint": "Hint",
    "undo": "Undo",
    "up": "Up",
    "down": "Down",
    "less": "Less",
    "more": "More",
    "choose": "Choose",
    "space": "Play",
    "back": "Back",
    "help": "Help",
    "done": "Done",
    "next_sheet": "More text",
    "delete": "Delete",
}
FIXED_KEYS = {"pause": "Escape", "help": "F1", "silence": "Control"}
MENU_KEYS = {
    "keys": {"choose": "Enter", "space": "Space", "back": "Escape"},
    "controller": {"choose": "A", "space": "X", "back": "B"},
}
"""What a prompt calls the commands of a menu. For a pointer or a switch it names the buttons."""
HELPS = {"keys": "F1 helps.", "controller": "Y helps."}
START = "Start"
CARRY_ON = "Carry on"
AGAIN = "Say it again"
SKIP = "Skip"
THIS_ROW = "This row"
THIS_COLUMN = "This column"
LETTERS = "{first} to {last}"
SPELLING = {
    "controller": "To spell it, step through the letters with Select, and choose with the right "
    "trigger. Then press {choose}.",
    "pointer": "Type it, or spell it with the buttons. Then press {choose}.",
    "switches": "Choose a group of letters, then a letter in it. At the end, choose {choose}.",
}
KEEPS = "To keep {usual}, go straight to {choose}."
SAVE_NAME = "Save the name"
COLUMN = "Column {column}"

RESTING = "The scan is resting. Press your switch to go on."
SCANNING_ON = (
    "Scanning is on. Press your switch when you hear what you want. "
    "To stop scanning, see Switches in Settings."
)
SCANNING_OFF = "The scan has stopped. To bring it back, hold your switch down for five seconds."
FIRST_BRAILLE = (
    "The braille line starts with the ten columns. A letter is a height: a is 1, b is 2, "
    "and dots 3 and 6 are empty. Dots 7 and 8 mark the columns under your piece. "
    "Then come the piece's letter and its fit: dots 2 and 5 are flush, and six dots are a gap."
)
FIRST_GAME = {
    "switches": "After each new piece, the scan offers Turn, Column, Drop, Hold, Ask and More. "
    "Column slides the piece across: press when it fits.",
    "controller": "The pad or the left stick moves the piece. A turns it, and pad up drops it.",
    "pointer": "The buttons move, turn and drop the piece.",
}
FIRST_START = {
    "switches": "Press your switch to start now.",
    "controller": "Start pauses. To play at once, press A.",
    "pointer": "To play at once, press Start.",
}
# How to get about a menu, and how to change one of its items.
MENU_HELP = {
    "controller": (
        "You are in: {title}. Pad up and down move. A chooses, and B goes back. "
        "The left trigger silences speech, and the left shoulder repeats it.",
        "Pad left and right change this one.",
    ),
}

CONTROLLER_FOUND = "Controller connected."
CONTROLLER_LOST = "The controller was unplugged."
PAD = {
    "dpad_left": "pad left",
    "dpad_right": "pad right",
    "dpad_up": "pad up",
    "dpad_down": "pad down",
    "a": "A",
    "b": "B",
    "x": "X",
    "y": "Y",
    "left_shoulder": "left shoulder",
    "right_shoulder": "right shoulder",
    "left_trigger": "left trigger",
    "right_trigger": "right trigger",
    "start": "Start",
    "back": "Select",
    **{
        f"{stick}_stick_{way}": f"{stick} stick {way}"
        for stick in ("left", "right")
        for way in ("left", "right", "up", "down")
    },
}
IN_THE_LIST = "{label}, in the list on Select"
PAD_LIST = "Everything else: Select steps through a list, and the right trigger chooses from it"

TOGGLED = {
    "curtain": {True: "Screen curtain on.", False: "Screen curtain off."},
    "full_screen": {True: "Full screen.", False: "In a window."},
}
LIFT_CURTAIN = "The screen curtain is on. Click or touch again to lift it."
