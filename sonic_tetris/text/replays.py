"""Replays of games and of matches: the list of them, their keys, and how they end."""

REPLAYS = "Replays"
NONE_YET = "There are no replays yet. Every game that you play leaves one."
ITEM = "{game}. {when.day} {when:%B %Y}, at {when:%H:%M}"
MATCH_OF = "Match of {rule}"
WON_BY = "{game}, won by {name}"
NO_WINNER = "{game}, with no winner"
UNFINISHED = "{game}, unfinished"

PLAY_IT = "Play the replay"
THIS_MATCH = "Replay this match"
GONE = "That game's replay is no longer in the replays folder."

SIGNS = {False: "Replay", True: "Replay, paused"}
OPENING = "Replay of {rule}, with {names}."
RUNNING = "This is a replay."
KEYS = "{space} pauses, and {back} leaves."
PAUSED = "Replay paused. {space} carries on."
HELP = "You are in a replay, now paused. {space} carries on, and {back} leaves."
QUESTIONS = "The question keys ask about the game."

OVER = "End of the replay."
CUT_SHORT = "The match was not over, but no more of it was recorded."
BAD_ENTRY = "This match replay is damaged at entry {number} of its log. Use another copy."
LOG_TOO_LONG = "This match replay has more than {most:,} entries, so the game did not write it."
MATCH_DIFFERS = (
    "This match does not end as it did when it was recorded. "
    "Its replay has been changed or damaged. Use another copy."
)
