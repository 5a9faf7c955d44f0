"""Learn the sounds, and the ear drills. What a motif or instrument means is in the palette."""

LEARN = "Learn the sounds"
PLAYS = "Choose a sound to hear it."
NO_DEVICE = "There is no sound device, so nothing can be played. Plug one in, and try again."

GROUPS = {
    "pieces": "Pieces",
    "turns": "Turning",
    "places": "Columns and heights",
    "fit": "Fit: how the piece would land",
    "terrain": "Terrain: the top of the stack",
    "asides": "Next and hold",
    "moves": "Moving and locking",
    "clears": "Clearing lines",
    "modes": "Garbage, goals and time",
    "matches": "Matches",
    "other": "Warnings and other sounds",
}
GROUPS_ABOUT = {
    "pieces": "Each piece plays its underside in its own instrument, a note for each column.",
    "turns": "A turn plays the piece's note, then the fit of its new underside.",
    "fit": "Look for notes that are low and clean.",
    "terrain": "Ten notes, one for each column from the left.",
}
NOT_AS_TONES = {
    "words": "Your games give you this in words. The examples add the tones that you could choose.",
    "off": "This is switched off in your games. To hear it there, see Settings.",
}
"""In place of a group's own introduction, by how the player has what it is about."""

NAMED = "{name}. {means}"
# For the motifs whose meaning is unclear when it is heard alone.
NAMES = {
    "centre_mark": "The centre mark",
    "count": "A click",
    "open_left": "A hiss before a note",
    "open_right": "A hiss after a note",
    "next": "A high click",
    "hold": "A low puff",
    "back_to_back": "Back to back",
}
PIECE = "{means} {shape}"
SHAPES = {
    "I": "Four cells in a line.",
    "O": "A square, two by two.",
    "T": "Three in a line, with one on the middle.",
    "S": "Two pairs, the upper one to the right.",
    "Z": "Two pairs, the upper one to the left.",
    "J": "Three in a line, with one on the left end.",
    "L": "Three in a line, with one on the right end.",
}
TURNS = "{piece} piece, turned four times over an empty floor."
EXAMPLES = {
    "mirror_sz": "S, then Zed. They are mirror images.",
    "mirror_jl": "J, then L. They are mirror images.",
    "columns": "Columns. A piece steps from column 1, at the left, to column 10.",
    "heights": "Low and high. Rows 1, 5, 10, 15 and 20.",
    "in_full": "Asking about the piece. Its underside, a count to column 7, "
    "then its height and that of its landing place.",
    "flush": "A flush fit. Three clean notes, and no gap.",
    "rough": "A rough fit. The last of three notes is over a gap.",
    "high": "A high fit. Flush, but on top of a tall stack.",
    "clears": "A fit that clears a line. A chime follows it.",
    "flat": "A flat stack. Ten equal notes.",
    "stairs": "Stairs that rise to the right.",
    "well": "A well, which is a deep slot, in column 7. The seventh note is low.",
    "hole": "A hole, buried in column 3. The third note is rough.",
    "open_left": "An overhang in column 4, open to the left. A hiss comes before its note.",
    "open_right": "An overhang in column 4, open to the right. A hiss comes after its note.",
    "row": "Asking about the lowest row. It lacks columns 9 and 10, so those notes are rough.",
    "next": "The next piece is L.",
    "hold": "The held piece is T.",
    "hold_empty": "Nothing is held.",
    "countdown": "The whole countdown. The piece lands, its time runs out, and it locks.",
}

DRILLS = "Ear drills"
DRILLS_ABOUT = "Rounds of {count} questions, which speed up as you get them right."
DRILL_REACHED = "{title}, at {gap_ms} milliseconds a note"
DRILL_TITLES = {
    "piece": "Name the piece",
    "column": "Name the column",
    "well": "Find the deepest well",
    "flush": "Find the flush fit",
}
DRILL_TASKS = {
    "piece": "You hear a piece in its own instrument.",
    "column": "You hear a count from the left. The knock is column 1, and each click is one more. "
    "The high click is column 5. Where does it stop?",
    "well": "You hear ten notes, one for each column, with a breath after the fifth. "
    "Which is the lowest?",
    "flush": "You hear three fits. Two are rough. Which one is all clean?",
}
_COLUMN_KEYS = "Press 1 to 9, or 0 for column 10."
DRILL_KEYS = {
    "piece": "Press its letter: I, J, L, O, S, T or Zed.",
    "column": _COLUMN_KEYS,
    "well": _COLUMN_KEYS,
    "flush": "Press 1, 2 or 3.",
}
ANSWERING = {
    "controller": "Select steps through the answers, and the right trigger chooses one.",
    "pointer": "The answers are buttons.",
    "switches": "The scan offers the answers.",
}
START = "Press {space} for the first one, and again to repeat it."
AGAIN = "Press {space} to hear it again."
NEXT = "Press {space} for the next one."
QUESTION = "Question {number} of {count}."

RIGHT = "Right, {answer}."
FASTER = "Faster now."
COLUMN = "column {column}"
NUMBER = "number {number}"
WRONG_PIECE = "No, it was {means} Listen to it, then to your answer, {given}."
WRONG_COLUMN = "No, it was column {answer}. Listen to it, then to your answer, {given}."
WRONG_WELL = (
    "No, it was column {answer}. Column {given} is {rows} rows higher. "
    "Listen again, as far as the well."
)
WRONG_FIT = "No, it was number {answer}. Listen to that clean one, then to your rough one."

SCORE = "Round over. {right} of {count} right."
SPEED = {
    "faster": "You sped up from {before} to {after} milliseconds a note.",
    "slower": "The drill slowed from {before} to {after} milliseconds a note.",
    "same": "You stayed at {after} milliseconds a note.",
    "fastest": "You are at top speed, {after} milliseconds a note.",
}
IN_GAMES = "Your games use {gap_ms}."
ANOTHER = "Press {choose} for another round, or {back} to leave."
