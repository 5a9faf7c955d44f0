extends: study-sonic
timings: {row_dwell: 2 s}
