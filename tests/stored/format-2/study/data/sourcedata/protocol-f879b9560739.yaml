format: 1
title: Played by the bot, and stored as people's data is
consent: May we share it?
conditions:
  eyes: {profile: study-sonic, presentation: visual}
  ears: {profile: study-sonic, presentation: sonic}
blocks:
  test: {limit: {pieces: 2}, break: 20 s}
