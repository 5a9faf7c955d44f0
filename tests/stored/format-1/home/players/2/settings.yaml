# Written by Sonic Tetris. Put your own changes in a profile, not here.
format: 1
extends: speech
speech:
  rate: 350
# 6dcb0681
