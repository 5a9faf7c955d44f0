"""Games for the records, without playing them."""

import itertools
from datetime import UTC, datetime, timedelta

from sonic_tetris.formats.record import Played
from sonic_tetris.profile.load import load_profile
from sonic_tetris.session.choosing import choose
from sonic_tetris.session.ranking import class_of
from sonic_tetris.storage.database import add_game
from sonic_tetris.storage.game_ids import new_id
from sonic_tetris.storage.players import update_players

_count = itertools.count()


def played(mode, result, profile="sonic", mutators=(), rung=None, date=None, **changes):
    """Each ends just after the last."""
    setup, loaded = choose(mode, 0, None, mutators, None, rung, date), load_profile(profile)
    at = datetime(2020, 6, 15, 11, tzinfo=UTC) + timedelta(milliseconds=next(_count))
    named = (new_id(), at, mode, setup.rules.name, setup.day, setup.rung, loaded.name)
    ending = ("goal" if result else "top-out", result, 0, 0, 0, result or 0)
    return Played(*named, class_of(loaded, setup), False, *ending)._replace(**changes)


def recorded(*arguments, **changes):
    game = played(*arguments, **changes)
    return add_game(game)[0].games[game.id]


def save_players(players):
    return update_players(lambda stored: vars(stored).update(vars(players)))
