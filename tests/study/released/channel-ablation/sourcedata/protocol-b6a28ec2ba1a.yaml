# SIMULATED DATA. A program made it, and it says nothing about people.
# What is each sound worth? Play by ear with all five channels, and with one or two taken away.
# The piece channel stays in, since there is no game without it. It needs no sight at any point.
# Before you run this with people, put your own approved wording under consent.
format: 1
title: What each channel is worth
description: By ear with all five channels, and without the fit, the terrain, or next and hold.

access: [volume, ears, pitch, screen-reader, keys, window]

consent: >
  This study compares ways of playing Tetris. You will play some short games and answer some
  questions. Your key presses, games and answers are stored under a code, and your name is not.
  You can pause or stop at any time, by pressing Escape, and you need give no reason.
instructions: >
  Fit the falling pieces together, and fill whole rows to clear them. Left and Right move a piece,
  Up turns it, Space drops it, and C holds it for later.
  You hear the game, and it is not shown. There are four parts, and some leave out one of its sounds.

conditions:
  all:
    profile: study-sonic
    presentation: sonic
    instructions: In this part you hear everything.
  no-fit:
    profile: study-sonic
    presentation: sonic
    overrides: {channels: {fit: off}}
    instructions: In this part you do not hear how the piece would land.
  no-terrain:
    profile: study-sonic
    presentation: sonic
    overrides: {channels: {terrain: off}}
    instructions: In this part you do not hear the heights of the columns.
  no-asides:
    profile: study-sonic
    presentation: sonic
    overrides: {channels: {next: off, hold: off}}
    instructions: In this part you do not hear the next piece or the held one.

blocks:
  practice:
    limit: {pieces: 8, time: 3 min}
  puzzles:
    instructions: Each of these games is a single piece, and one place for it clears a line.
    positions:            # each is a trial; a file's name works here too
      - {board: ["###....###"], queue: I}
      - {board: ["#..#######", "#..#######"], queue: O}
      - {board: ["######...#", "#######.##"], queue: T}
      - {board: ["...#######", ".#########"], queue: L}
  test:
    instructions: Clear as many lines as you can, and leave as few gaps as you can.
    games: 2
    limit: {pieces: 25, time: 6 min}
    questionnaires: [nasa-tlx]
    break: 30 s
