"""Menus, help, results, and what is said when a device fails."""

import re

TITLE = "Sonic Tetris"
ITEM = "{item}, {number} of {count}"
PLACE = re.compile(r", \d+ of \d+\.?$")
"""What `ITEM` adds."""
VALUED = "{label}: {value}"
MENU_HELP = (
    "You are in: {title}. Up and Down, or {up} and {down}, move. Home, End and first letters jump. "
    "With Shift, any letter jumps. Enter chooses, and Escape goes back. "
    "Control silences speech, and {repeat} repeats it."
)
ADJUST_HELP = "Left and Right, or {less} and {more}, change this one."
YOU_ARE_IN = "You are in: {title}."
PAGE_HELP = YOU_ARE_IN + " To leave, press {back}."
NO_SUCH_LETTER = "Nothing starts with {letter}."

MAIN = "Main menu"
GETTING_ABOUT = {"keys": "Up and Down move, Enter chooses, F1 helps."}
PLAY = "Play {game}"
MODES = "Modes"
MATCHES = "Matches"
PROFILE = "Profile"
CARRY_ON = "Carry on with your unfinished game"
UNFINISHED = "Unfinished games, newest first"
TAKEN = "That game is being played in another window, or has been finished there."
TUTORIAL = "Tutorial"
DRILLS = "Ear drills"
LEARN = "Learn the sounds"
REPLAYS = "Replays"
RECORDS = "Records"
HELP = "Help"
QUIT = "Quit"
CLOSED = "Sonic Tetris closed."

PAUSED = "Paused"
RESUME = "Resume"
LOOK_AROUND = "Look around"
LEAVE_GAME = "Leave, and carry on later"
PUT_ASIDE = "Your game is saved."
END_GAME = "End this game"
LEAVE_UNPLAYED = "Leave without playing"

THIS_REPLAY = "Replay this game"
THE_REPLAY = "The replay"
THE_RECORD = "The record"
WILL_RETRY = "The game is kept, and that will be tried again the next time you start."
THIS_GAME = "This game"
THE_PLAYERS = "The list of players"
YOUR_PROGRESS = "Your progress"
YOUR_SETTINGS = "Your settings"

PROFILES = "Profiles"
PROFILE_ITEM = "{name}. {description}"
PROFILE_IN_USE = "{name}, in use. {description}"
PROFILE_BROKEN = "It has a mistake. Choose it to hear what."
PROFILE_CHOSEN = "Now using {name}."


FIRST_GAME = (
    "To move the piece left, press {left}. To move it right, {right}. To turn it, {cw}. "
    "To drop it, {hard}."
)
FIRST_SLOWER = "For more time, press {slower}."
FIRST_START = "F1 helps, and Escape pauses. Press Enter to start now."
GAME_HELP = "Help. You are in a game of {game}, now paused. To carry on, press {back}"
KEY_LINE = "{what}: {keys}"
LEFT_WITHOUT = "{what} now has no key."
NO_KEY = "no key"
# Screen readers often leave punctuation out.
KEY_NAMES = {
    **{",": "comma", ".": "period", "/": "slash", ";": "semicolon", "'": "quote"},
    **{"-": "minus", "=": "equals", "[": "left bracket", "]": "right bracket"},
    **{"\\": "backslash", "`": "backquote", "Return": "Enter"},
}
CONTROLS = {
    "left": "Move left",
    "right": "Move right",
    "cw": "Turn clockwise",
    "ccw": "Turn anticlockwise",
    "hard": "Drop and lock",
    "soft": "Down one row",
    "land": "Land without locking",
    "hold": "Hold the piece for later",
    "say_piece": "Ask about the piece",
    "say_fit": "Ask how it fits",
    "say_terrain": "Ask for the terrain",
    "say_next": "Ask what is next",
    "say_hold": "Ask what is held",
    "say_row": "Ask what the lowest row lacks",
    "say_score": "Ask the score",
    "say_goal": "Ask about the goal, and pieces placed",
    "say_time": "Ask the time",
    "say_garbage": "Ask about garbage",
    "say_rival": "Ask about the opponent",
    "say_holes": "Ask where the holes are",
    "say_last": "Ask what the last piece did",
    "review": "Look around",
    "slower": "Slower",
    "faster": "Faster",
    "placement": "Assist: the next gap-free place",
    "hint": "Assist: a hint",
    "undo": "Assist: take back the last piece",
    "older": "Repeat, and step back through recent speech",
    "newer": "Step forward through recent speech",
    "copy": "Copy the last message",
    "full_screen": "Full screen",
    "curtain": "Screen curtain",
}
MORE_CONTROLS = {
    **{f"column_{n}": f"Jump to column {n}" for n in range(1, 11)},
    "pause": "Pause, besides Escape",
    "help": "Help, besides F1",
    "silence": "Silence, besides Control",
}
PAUSE_QUESTIONS = "The keys that ask about the game work here too."
PAUSE_LINE = "Pause: {pause}"
JUMP_LINE = "Jump to a column: from {column_1} for column 1, to {column_10} for column 10"
TWICE_LINE = "For an answer in words instead of tones, ask twice, quickly"
HELP_AFTER = {"hold": JUMP_LINE, "say_row": TWICE_LINE}
"""The lines of help that are said straight after a control's own."""
HELP_LINES = (
    *HELP_AFTER.values(),
    PAUSE_LINE,
    "Silence: {silence}",
    "The aim: fill a row across all ten columns, and it clears. The game ends at the top",
)

COPIED = "Copied."
NOT_COPIED = "The clipboard could not be used."
NOTHING_SAID = "Nothing has been said yet."

NO_SOUND = (
    "No sound device could be opened: {why}. Plug in headphones or speakers, or start the sound "
    "server, and the game will find them. Until then your screen reader says it all."
)
SOUND_LOST = "The sound device has gone. Plug it in again, and the game will find it."
SOUND_CHANGED = "The sound device changed."
SOUND_BACK = "Sound is back."
NO_WINDOW = (
    "No window could be opened: {why}. The game needs one to receive keys, though the monitor can "
    "be off. Run it inside a desktop session, not on a bare console or over plain SSH."
)
NO_DISPLAY = "there is no display"
ARROWS_TAKEN = (
    "Your screen reader seems to be taking the arrow keys, so they are too short to count. "
    "Use {less} and {more} for left and right, and {up} and {down} for up and down."
)
HOLD_LONGER = "Those presses were too short to count. Hold each key for {ms} milliseconds or more."
CRASHED = "Sonic Tetris met an error and has to close. The details are in the terminal."

PANELS = {
    "hold": "Hold",
    "next": "Next",
    "score": "Score",
    "lines": "Lines",
    "level": "Level",
    "pieces": "Pieces",
    "to_go": "To go",
    "time": "Time",
    "time_left": "Time left",
    "next_row": "Next row",
    "rung": "Rung",
    "sent": "Sent",
}

ENTER_KEEPS = "{choose} alone keeps {usual}."
