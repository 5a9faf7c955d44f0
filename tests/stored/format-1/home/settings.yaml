# Written by Sonic Tetris. Put your own changes in a profile, not here.
format: 1
extends: sonic
tempo: 75
assists:
  undo: true
sound:
  volume: 80
bindings:
  hold:
  - tab
# db8f6225
