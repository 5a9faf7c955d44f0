"""What a study's folder says of itself, and what a researcher is told of its damage."""

TASKS = {
    "play": "One game of Tetris: its events, and a row for each piece.",
    "games": "A row for each game that was begun.",
    "answers": "A row for each answer, and for the consent and the debrief.",
    "breaks": "A row for each break between two blocks.",
}
WITH_RUN = "{task} The column run is the game's number for this participant, from 1."
README = """{title}

{description}

This is a BIDS behavioural dataset, written by Sonic Tetris. Each participant's beh folder has:

- task-games_beh.tsv: a row for each game
- task-play_run-N_beh.tsv: a row for each piece of game N
- task-play_run-N_events.tsv: every key, event, wait and cue of game N
- task-answers_beh.tsv: a row for each answer
- task-breaks_beh.tsv: a row for each break

The JSON files beside this one explain every column. In sourcedata are the protocol, its resolved
design, each game's replay, and each sitting's versions, profiles, agreements and platform.
"""
