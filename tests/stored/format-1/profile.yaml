# Every setting of format 1, each away from its default, in the spellings that people use.
format: 1
extends: sonic
description: Everything changed
timings:
  row_dwell: {prefer: 3 s, min: 1.5 s, max: 9000}
  lock: 2.5 s
  spawn_delay: {min: 250ms}
  autorepeat:
    delay: 350
    interval: {prefer: 120, max: 500}
  key_dwell: 15
speedup: guideline
tempo: 90%
max_wait: 4 seconds
pace: 2,5
drop_guard: 200
confirm_drop: yes
bounce: 30 ms
rumble: off
soft_drop: {delay: 300, interval: 100}
reaction: 0.9 s
previews: 3
keys: left-hand
bindings:
  hard: [space, enter]
  hint: none
  pause: keypad_0
assists: {placements: on, hint: on, undo: on}
channels:
  piece: {say: words, automatic: off, volume: 110, weight: 2}
  fit: {say: both, automatic: off, volume: 120, weight: 3}
  terrain: {say: words, automatic: off, volume: 130, weight: 4}
  next: {say: tones, automatic: off, volume: 70, weight: 5}
  hold: {say: off, automatic: off, volume: 60, weight: 6}
sound:
  output: swapped
  volume: 80
  width: 75
  floor_hz: 200 Hz
  top_hz: 1800
  ambient: no
  ambient_volume: 50
  music: true
  music_volume: 40
  events: words
  column: marks
  low_point: off
  note_gap: 110
  refresh: never
  previews: 2
  buffer: 1024
speech:
  rate: 250 wpm
  reader_rate: 400
  in_play: reader
  output: espeak
display:
  theme: yellow-on-black
  marks: letters
  outlines: on
  guides: on
  zoom: 150
  text: 200
  reduced_motion: on
  captions: off
  curtain: on
  full_screen: on
  buttons: on
braille: {game: on, cells: 20, rate: 9}
switches: {count: 2, step: 1.2 s, mouse: on}
