"""Replays of games and of matches: the list of them, their keys, and how they end."""

from sonic_tetris.text.language import Plural, _, pgettext

NONE_YET = _("There are no replays yet. Every game that you play leaves one.")
# Translators: %B names the month in English. Use {when.month} for its number.
ITEM = _("{game}. {when.day} {when:%B %Y}, at {when:%H:%M}")
MATCH_OF = _("Match of {rule}")
WITH_RESULT = _("{game}, {result}")
WON_BY = _("{game}, won by {name}")
NO_WINNER = _("{game}, with no winner")
UNFINISHED = _("{game}, unfinished")

PLAY_IT = _("Play the replay")
THIS_MATCH = _("Replay this match")
GONE = _("That game's replay is no longer in the replays folder.")

SIGNS = {
    False: pgettext("sign on a replay", "Replay"),
    True: pgettext("sign on a replay", "Replay, paused"),
}
OPENING = _("Replay of {rule}, with {names}.")
RUNNING = _("This is a replay.")
# Translators: {space} and {back} are the names of keys or buttons.
KEYS = _("{space} pauses, and {back} leaves.")
PAUSED = _("Replay paused. {space} carries on.")
HELP = _("You are in a replay, now paused. {space} carries on, and {back} leaves.")
QUESTIONS = _("The question keys ask about the game.")

OVER = _("End of the replay.")
CUT_SHORT = _("The match was not over, but no more of it was recorded.")
BAD_ENTRY = _("This match replay is damaged at entry {number} of its log. Use another copy.")
LOG_TOO_LONG = Plural(
    "This match replay has more than {count:,} entries, so the game did not write it."
)
MATCH_DIFFERS = _(
    "This match does not end as it did when it was recorded. "
    "Its replay has been changed or damaged. Use another copy."
)
