"""One sitting at the computer, from opening the window to the last words, however it ends."""

import sys
from collections.abc import Sequence
from contextlib import closing
from functools import partial

import pygame

from sonic_tetris.app.application import Application, devices, exact_ms, last_words
from sonic_tetris.app.screens.study.context import StudyContext
from sonic_tetris.app.screens.study.guide import Guide
from sonic_tetris.app.storage.study_saver import Store, StoreError
from sonic_tetris.platforms.desktop.speech import outputs
from sonic_tetris.platforms.desktop.speech.speaker import Speaker
from sonic_tetris.study.control import choice_between_games
from sonic_tetris.study.opening import Saved
from sonic_tetris.study.sitting import Sitting
from sonic_tetris.text import menus
from sonic_tetris.text import taking_part as words
from sonic_tetris.text.sentences import sentences
from sonic_tetris.visual.menu_view import draw_menu


def take_part(sitting: Sitting, saved: Saved | None) -> int:
    """`saved` is offered to the participant, and never taken unasked. Returns the exit status."""
    choice = choice_between_games(sitting.opening_settings())
    survey = outputs.survey()
    with devices(choice.profile()) as opened:
        if not opened:
            return 1
        speaker, device = opened
        context = StudyContext(speaker, device, choice, exact_ms)
        speech = partial(_speech_output, context, survey)
        with closing(Application(context)) as app:
            return attend(app, context, Store(sitting, device, speech), speaker, saved)


def attend(
    app: Application, context: StudyContext, store: Store, speaker: Speaker, saved: Saved | None
) -> int:
    sitting = store.sitting
    try:
        try:
            Guide(context, store).begin(_greeting(sitting, app.wake()), saved)
            app.loop()
        finally:
            context.quit()
    except StoreError as error:
        print(error, file=sys.stderr)
        _part_with(context, speaker, str(error))
        return 1
    except Exception:
        print(words.CRASHED, file=sys.stderr)
        last_words(speaker, words.CRASHED)
        raise
    stopped = words.STOPPED if sitting.begun else words.NOT_BEGUN
    stopped = words.REFUSED if sitting.refused else stopped
    _part_with(context, speaker, words.FINISHED if sitting.finished else stopped)
    return 0


def _greeting(sitting: Sitting, why_no_sound: str | None) -> str:
    trouble = why_no_sound and words.NO_SOUND.format(why=why_no_sound.rstrip("."))
    if trouble:
        print(trouble, file=sys.stderr)
    return sentences(trouble or "", words.WELCOME_BACK if sitting.resumed else words.WELCOME)


def _part_with(context: StudyContext, speaker: Speaker, text: str) -> None:
    if surface := pygame.display.get_surface():
        draw_menu(surface, context.profile.display, menus.TITLE, text, (), 0)
        pygame.display.flip()
    last_words(speaker, text)


def _speech_output(context: StudyContext, survey: Sequence[outputs.Finding]) -> str | None:
    """The name of the one that the speaker will choose."""
    works = {finding.name for finding in survey if finding.works}
    preferred = context.profile.speech.output
    in_order = sorted(outputs.table(), key=lambda entry: entry.kind != preferred)
    return next((entry.name for entry in in_order if entry.name in works), None)
