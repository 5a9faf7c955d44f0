"""What the tutorial says around its lessons. The lessons' own sentences are in their files."""

TITLE = "Tutorial"
DONE = "{title}, done"
NOT_DONE = "{title}, not done"
BROKEN = "{name}. Its file has a mistake. Choose it to hear what"
NO_LESSONS = "The lessons are missing. Install the game again"

LESSON = "Lesson {number}: {title}"
STEP = "Step {step} of {steps}"
WHERE = "You are in lesson {number}, {title}, step {step} of {steps}. Escape leaves."
WAYS_OUT = {"keys": "F1 repeats, and Escape leaves.", "controller": "Start leaves."}
NO_KEY = "{what} has no key, so press Enter for it."
AGAIN = "Try again from the top."
JUMP = "Jump to column {column}"

LESSON_DONE = "Lesson done"
NEXT = "Next lesson: {title}"
REPEAT = "Do this lesson again"
LIST = "All lessons"
ALL_DONE = "You have done every lesson. For a real game, choose Play Marathon in the main menu."

# One for each kind of mistake. A lesson or a step can put its own in the place of any.
# None says which way to go: a dropped piece returns to the top, perhaps on the goal's other side.
HINTS = {
    "wrong_key": "Not that key. It means: {what}.",
    "idle_key": "That key does nothing here.",
    "wrong_piece": "That piece does not fit here. To swap it, press {hold}.",
    "too_soon": "You dropped it too soon.",
    "wrong_turn": "It needs to face another way: press {cw} {times}.",
    "needless_turn": "It faced the right way at first, so do not turn it.",
    "go_left": "Column {column} is too far right. Aim for column {target}.",
    "go_right": "Column {column} is too far left. Aim for column {target}.",
    "gap": "That left a gap under the piece, in column {gap}.",
    "too_high": "That landed on row {row}. There is a lower place.",
    "no_spin": "That was no spin. The last move before the drop must be a turn.",
}
HINT_FIELDS = ("what", "times", "column", "target", "gap", "row")
TIMES = ("no times", "once", "twice", "three times")
"""By the number of quarter turns."""

A_LESSON = "A lesson"
A_STEP = "A step"
EMPTY = "This lesson is empty. It needs a title and steps."
MISSING = "{what} needs {name}."
NEEDS_LIST = "{name} needs a list, with a dash before each item."
ONE_CHECK = "A step needs exactly one of press, reach and place."
EMPTY_GOAL = "{name} needs something to check, such as: column: 3."
FIRST_POSITION = "The first step needs a position."
NO_PIECE = "This position needs a queue or a piece, with room for it at the top."
BAD_BRACES = "A brace here has no partner. Write a key as its control in braces."
UNKNOWN_FIELD = "{name} in braces is not the name of a control."
