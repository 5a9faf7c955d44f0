"""Words that are only shown in the window."""

from sonic_tetris.text import records
from sonic_tetris.text.language import _, pgettext

LINES = (
    pgettext("lines cleared at once", "Single"),
    pgettext("lines cleared at once", "Double"),
    pgettext("lines cleared at once", "Triple"),
    pgettext("lines cleared at once", "Tetris"),
)
SPINS = {"full": _("T-spin"), "mini": _("Mini T-spin")}
BACK_TO_BACK = _("Back-to-back")
COMBO = _("Combo {count}")
PERFECT = _("Perfect clear")
LEVEL = _("Level {level}")
SENT = pgettext("rows of garbage", "Sent {rows}")
CANCELLED = _("Blocked {rows}")
WIPE = _("Fresh start")
SUDDEN_DEATH = _("Sudden death")

RIVAL = _("Opponent")
GARBAGE = _("Garbage {rows}")
HURRY = _("Hurry")
HIDDEN = _("Stack hidden")
ENDINGS = records.TITLES | {"won": records.MATCH_TITLES["goal"], "stopped": _("Match over")}

OUT = _("You are out")
ENDED = {"out": _("{name} is out"), "finished": _("{name} finished"), "left": _("{name} left")}
WATCHED_ENDINGS = {"top-out": ENDED["out"], "goal": ENDED["finished"], "won": _("{name} wins")}

WATCHING = _("Watching {name}")
NAME_CUT = "…"
STATUSES = {
    "out": pgettext("status of a player", "Out"),
    "finished": pgettext("status of a player", "Finished"),
    "left": pgettext("status of a player", "Left"),
    "away": pgettext("status of a player", "Away"),
}
TO_GO = _("{to_go} to go")
MERITS = {"race": _("Score {score}"), "dig-duel": _("Pieces {pieces}")}
"""What ranks those who finish."""
HELD = _("Waiting for {name}")
PIECE_TIME = _("Drops in {seconds}")
FIGURES = {"swap": _("Swap in")}
"""Besides `menus.PANELS`."""
SWAP_SOON = _("Swap in {seconds}")
SWAP_SIGNS = {"stop": _("Stop for the swap"), "swapped": _("Your new board")}
SWAP_CALLS = {
    "stop": pgettext("swap of boards", "Stop"),
    "swapped": pgettext("swap of boards", "Swapped"),
    "go": pgettext("swap of boards", "Go"),
}
OF_GOAL = "{rows}/{goal}"
YOUR_ROWS = _("Cleared {rows}")
THEIR_ROWS = _("{name} clears {rows}")
OVERWRITTEN = _("Overwritten {cells}")
EVICTED = _("Pushed out {cells}")

DANGER = _("Danger")
CONFIRM = _("Press again to drop")
BLOCKED = pgettext("the piece cannot move", "Blocked")
TOO_SOON = _("Too soon")
REFUSALS = {
    **dict.fromkeys(("cw", "ccw"), _("Cannot turn")),
    "hold": _("Cannot hold"),
    "hard": TOO_SOON,
    "stray": _("Unused key"),
}

CAPTION_CUT = _("… (and more)")
MORE_SHEETS = _("{number} of {count}, Page Down for more")
LAST_SHEET = _("{number} of {count}, Page Up to go back")
