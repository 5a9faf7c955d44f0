"""What is wrong with a key script or a position, and how to mend it."""

BAD_INPUT = (
    "{text} is not an input. Write a time in milliseconds, then down, up or tap, "
    'then one action, such as "500 tap left".'
)
THE_TIME = "The time of an input"
BAD_MOTION = "{text} is not something to do with a key."
BAD_ACTION = "There is no action called {text}."
BAD_COLUMN = "There is no action called {text}. The columns are column_1 to column_10."
TOO_MANY_INPUTS = "This key script has more than {limit} inputs. Make it shorter."

A_POSITION = "A position"
EMPTY_POSITION = 'This position is empty. Give it a board, a queue or a piece, as in "queue: TIO".'
BAD_BOARD = "board needs a list of rows, top row first, each in quotation marks."
UNQUOTED_ROW = (
    "A row that starts with a hash sign counts as a comment. Put quotation marks around each row."
)
TOO_MANY_ROWS = "The board has {count} rows, but the field has only {limit}. Remove some."
ROW_WIDTH = "Row {row} from the top is {count} cells wide. Make it {width}."
ROW_CELL = (
    "Row {row} from the top holds {text}. "
    "Use a full stop for an empty cell, and a hash sign or a piece's letter for a full one."
)
BAD_PIECE = "{text} is not a piece. Use {pieces}."
LONG_QUEUE = "The queue has more than {limit} pieces. Make it shorter."
NEEDS_PIECE = '{name} needs a piece to go with it. Add a line such as "piece: T".'
BAD_CELLS = "cells needs four pairs of x and y, such as [[4, 5], [4, 6], [4, 7], [5, 6]]."
WRONG_SHAPE = (
    "These cells do not have the shape of the {piece} piece. "
    "Check them: x counts from 0 on the left, and y from 0 on the floor."
)
WRONG_ORIENTATION = (
    "These cells are the {piece} piece in orientation {actual}, not {given}. "
    "Change the orientation, or leave it out."
)
CELL_TAKEN = "The piece overlaps the board at x {x}, y {y}. Move the piece, or empty that cell."
