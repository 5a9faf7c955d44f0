"""Words that are only shown in the window."""

LINES = ("Single", "Double", "Triple", "Tetris")
SPINS = {"full": "T-spin", "mini": "Mini T-spin"}
BACK_TO_BACK = "Back-to-back"
COMBO = "Combo {count}"
PERFECT = "Perfect clear"
LEVEL = "Level {level}"
SENT = "Sent {rows}"
CANCELLED = "Blocked {rows}"
WIPE = "Fresh start"
SUDDEN_DEATH = "Sudden death"

RIVAL = "Opponent"
GARBAGE = "Garbage {rows}"
HURRY = "Hurry"
HIDDEN = "Stack hidden"
ENDINGS = {
    "top-out": "Game over",
    "goal": "Finished",
    "time": "Time is up",
    "won": "You win",
    "stopped": "Match over",
}

OUT = "You are out"
WATCHED_ENDINGS = {"top-out": "{name} is out", "goal": "{name} finished", "won": "{name} wins"}

WATCHING = "Watching {name}"
NAME_CUT = "…"
STATUSES = {"out": "Out", "finished": "Finished", "left": "Left", "away": "Away"}
ENDED = {"out": "{name} is out", "finished": "{name} finished", "left": "{name} left"}
TO_GO = "{to_go} to go"
MERITS = {"race": "Score {score}", "dig-duel": "Pieces {pieces}"}
"""What ranks those who finish."""
HELD = "Waiting for {name}"
PIECE_TIME = "Drops in {seconds}"
FIGURES = {"swap": "Swap in"}
"""Besides `menus.PANELS`."""
SWAP_SOON = "Swap in {seconds}"
SWAP_SIGNS = {"stop": "Stop for the swap", "swapped": "Your new board"}
SWAP_CALLS = {"stop": "Stop", "swapped": "Swapped", "go": "Go"}
OF_GOAL = "{rows}/{goal}"
YOUR_ROWS = "Cleared {rows}"
THEIR_ROWS = "{name} clears {rows}"
OVERWRITTEN = "Overwritten {cells}"
EVICTED = "Pushed out {cells}"

DANGER = "Danger"
CONFIRM = "Press again to drop"
BLOCKED = "Blocked"
TOO_SOON = "Too soon"
REFUSALS = {
    "cw": "Cannot turn",
    "ccw": "Cannot turn",
    "hold": "Cannot hold",
    "hard": TOO_SOON,
    "stray": "Unused key",
}

CAPTION_CUT = "… (and more)"
MORE_SHEETS = "{number} of {count}, Page Down for more"
LAST_SHEET = "{number} of {count}, Page Up to go back"
