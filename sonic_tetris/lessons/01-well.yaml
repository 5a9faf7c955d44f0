# Every task here is one key, named in full, so that nobody can be stuck in the first lesson.
format: 1
title: The well
teaches: piece
steps:
  - position: {queue: OO}
    say: >
      You play in a well: an upright box, 10 columns wide and 20 rows high.
      A piece waits at the top. Take your time.
    do: To move the piece left, press {left}.
    press: left
  - say: The number you heard is the piece's column. Columns count from the left.
    do: To move it right, press {right}.
    press: right
  - say: Column 1 is beside the left wall.
    do: To jump there, press {column_1}.
    press: column_1
  - say: A piece cannot go through a wall.
    do: To hear it bump, press {left}.
    press: left
  - say: That was the wall. Below the piece is the floor.
    do: To drop the piece, press {hard}.
    press: hard
  - say: It fell to the floor and locked there. A new piece, 2 columns wide, is at the top.
    do: To send it to the right wall, press {column_9}.
    press: column_9
  - do: To drop it, press {hard}.
    press: hard
done: Locked pieces pile up into the stack. A game ends when the stack reaches the top.
