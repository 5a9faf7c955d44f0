# Every setting is explained in sonic.yaml.
format: 1
extends: sonic
description: No time pressure. A piece stays where it is until you drop it.

timings:
  row_dwell: off
  lock: off

speedup: none
max_wait: 15 s        # nothing is falling, but listening still does not count on the clock

sound:
  refresh: never
