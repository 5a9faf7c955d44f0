"""Runs one sitting of a study in the desktop's window, and has the last word however it ends."""

import sys
from collections.abc import Sequence
from contextlib import closing
from functools import partial

from sonic_tetris.app.storage.study_saver import StudySaveError
from sonic_tetris.app.study_visit import StudyVisit
from sonic_tetris.platforms.desktop.loop import Desktop, last_words, opened_desktop
from sonic_tetris.platforms.desktop.speech import outputs
from sonic_tetris.study.control import choice_between_games
from sonic_tetris.study.opening import Saved
from sonic_tetris.study.sitting import Sitting
from sonic_tetris.text import taking_part as words


def take_part(sitting: Sitting, saved: Saved | None) -> int:
    """Returns the exit status."""
    profile = choice_between_games(sitting.opening_settings()).profile()
    voice_name = partial(_voice_name, outputs.survey())
    with opened_desktop(profile) as desktop:
        if not desktop:
            return 1
        return attend(desktop, StudyVisit(desktop.ports, sitting, voice_name), saved)


def attend(desktop: Desktop, visit: StudyVisit, saved: Saved | None) -> int:
    try:
        with closing(visit.app) as app:
            visit.open(saved)
            desktop.loop(app)
        status, farewell = 0, visit.farewell
    except StudySaveError as error:
        print(error, file=sys.stderr)
        status, farewell = 1, str(error)
    except Exception:
        print(words.CRASHED, file=sys.stderr)
        last_words(desktop.speaker, words.CRASHED)
        raise
    visit.show(farewell)
    last_words(desktop.speaker, farewell)
    return status


def _voice_name(survey: Sequence[outputs.Finding], preferred: str) -> str | None:
    """Of the output that the speaker will choose."""
    works = {finding.name for finding in survey if finding.works}
    in_order = sorted(outputs.table(), key=lambda entry: entry.kind != preferred)
    return next((entry.name for entry in in_order if entry.name in works), None)
