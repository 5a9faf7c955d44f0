# SIMULATED DATA. A program made it, and it says nothing about people.
# The smallest useful study: two conditions, a few pieces in each. Copy it to start your own.
# Before you run this with people, put your own approved wording under consent.
format: 1
title: A short demonstration
description: By sight against by ear, a few pieces each. It takes minutes, or seconds to simulate.

# What participants keep of the settings that they saved in the game. All else is ignored.
access: [volume, ears, screen-reader, keys, window, braille, switches]

consent: >
  This study compares ways of playing Tetris. You will play some short games and answer some
  questions. Your key presses, games and answers are stored under a code, and your name is not.
  You can pause or stop at any time, by pressing Escape, and you need give no reason.
instructions: >
  Fit the falling pieces together, and fill whole rows to clear them. Left and Right move a piece,
  Up turns it, and Space drops it.

conditions:           # their order is counterbalanced
  visual:
    profile: study-visual
    presentation: visual
    instructions: In this part you see the game, and it makes no sound.
  sonic:
    profile: study-sonic
    presentation: sonic
    instructions: >
      In this part you hear the game, and it is not shown. After each move you hear how the piece
      would land. Low, clean notes are a good fit, and a rough note is a gap.

blocks:               # each condition has each of these, with the same seeds
  practice:
    limit: {pieces: 3}
  test:
    games: 2
    limit: {pieces: 10, time: 3 min}
    questionnaires: [nasa-tlx]

questionnaires:
  closing:
    items:
      enjoyed: {ask: "How much did you enjoy the games?", from: 1, to: 5, low: not at all, high: very much}
      comments: {ask: "Is there anything that you would like to add?", text: on}
after: [closing]
