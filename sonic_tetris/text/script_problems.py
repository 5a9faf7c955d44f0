"""What is wrong with a key script or a position, and how to mend it."""

from sonic_tetris.text.language import Plural, _

BAD_INPUT = _(
    "{text} is not an input. Write a time in milliseconds, then down, up or tap, "
    'then one action, such as "500 tap left".'
)
THE_TIME = _("The time of an input")
BAD_MOTION = _("{text} is not something to do with a key.")
BAD_ACTION = _("There is no action called {text}.")
BAD_COLUMN = _("There is no action called {text}. The columns are column_1 to column_10.")
TOO_MANY_INPUTS = Plural("This key script has more than {count:,} inputs. Make it shorter.")

A_POSITION = _("A position")
EMPTY_POSITION = _(
    'This position is empty. Give it a board, a queue or a piece, as in "queue: TIO".'
)
BAD_BOARD = _("board needs a list of rows, top row first, each in quotation marks.")
UNQUOTED_ROW = _(
    "A row that starts with a hash sign counts as a comment. Put quotation marks around each row."
)
TOO_MANY_ROWS = Plural("The board has {count} rows, but the field has only {limit}. Remove some.")
ROW_WIDTH = Plural(
    "Row {row} from the top is 1 cell wide. Make it {width}.",
    "Row {row} from the top is {count} cells wide. Make it {width}.",
)
ROW_CELL = _(
    "Row {row} from the top holds {text}. "
    "Use a full stop for an empty cell, and a hash sign or a piece's letter for a full one."
)
BAD_PIECE = _("{text} is not a piece. Use {pieces}.")
LONG_QUEUE = Plural("The queue has more than {count:,} pieces. Make it shorter.")
NEEDS_PIECE = _('{name} needs a piece to go with it. Add a line such as "piece: T".')
BAD_CELLS = _("cells needs four pairs of x and y, such as [[4, 5], [4, 6], [4, 7], [5, 6]].")
WRONG_SHAPE = _(
    "These cells do not have the shape of the {piece} piece. "
    "Check them: x counts from 0 on the left, and y from 0 on the floor."
)
WRONG_ORIENTATION = _(
    "These cells are the {piece} piece in orientation {actual}, not {given}. "
    "Change the orientation, or leave it out."
)
CELL_TAKEN = _("The piece overlaps the board at x {x}, y {y}. Move the piece, or empty that cell.")
