format: 1
title: A stored study
description: Every part of a protocol, as small as can be.
access: [volume, keys]
consent: May we store your games?
instructions: Fill rows.
debrief: It was about speed.
order: williams
seed: 5
before: [about]
after: [closing]
conditions:
  eyes:
    profile: study-visual
    presentation: visual
    level: 2
    overrides: {timings: {lock: 100}}
    instructions: Watch.
  ears: {profile: slow.yaml, presentation: sonic, mode: sprint}
blocks:
  practice:
    only: [ears]
    positions: [{board: ["###....###"], queue: IO}]
    instructions: Try one.
  test:
    kind: test
    seeds: [11]
    limit: {pieces: 2, time: 1 min}
    questionnaires: [liking]
    break: 5 s
  stairs:
    only: [eyes]
    games: 9
    limit: {pieces: 1}
    staircase:
      timeout: row_dwell
      start: 80
      min: 2
      max: 900
      factor: 8
      down: 1
      reversals: 4
      harder: shorter
      pass: {caught: 0}
questionnaires:
  about:
    instructions: One question first.
    items:
      age: {ask: "How old are you?", choices: [18-40, 41-99]}
  liking:
    items:
      fun: {ask: "How much fun was it?", from: 0, to: 10, step: 2, low: none, high: a great deal}
  closing:
    items:
      comments: {ask: "Anything else?", text: on}
