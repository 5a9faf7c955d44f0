"""One sitting at the computer, from opening the window to the last words, however it ends."""

import sys
from collections.abc import Sequence
from contextlib import closing
from functools import partial

import pygame

from sonic_tetris.speech import outputs
from sonic_tetris.speech.speaker import Speaker
from sonic_tetris.study.control import choice_between_games
from sonic_tetris.study.opening import Saved
from sonic_tetris.study.sitting import Sitting
from sonic_tetris.ui.app import App, devices, exact_ms, last_words
from sonic_tetris.ui.screen import sentences
from sonic_tetris.ui.study.guide import Guide
from sonic_tetris.ui.study.shell import StudyShell
from sonic_tetris.ui.study.store import Store, StoreError
from sonic_tetris.visual.menu_view import draw_menu
from sonic_tetris.words import menus
from sonic_tetris.words import taking_part as words


def take_part(sitting: Sitting, saved: Saved | None) -> int:
    """`saved` is offered to the participant, and never taken unasked. Returns the exit status."""
    choice = choice_between_games(sitting.opening_settings())
    survey = outputs.survey()
    with devices(choice.profile()) as opened:
        if not opened:
            return 1
        speaker, device = opened
        shell = StudyShell(speaker, device, choice, exact_ms)
        speech = partial(_speech_output, shell, survey)
        with closing(App(shell)) as app:
            return attend(app, shell, Store(sitting, device, speech), speaker, saved)


def attend(app: App, shell: StudyShell, store: Store, speaker: Speaker, saved: Saved | None) -> int:
    sitting = store.sitting
    try:
        try:
            Guide(shell, store).begin(_greeting(sitting, app.wake()), saved)
            app.loop()
        finally:
            shell.quit()
    except StoreError as error:
        print(error, file=sys.stderr)
        _part_with(shell, speaker, str(error))
        return 1
    except Exception:
        print(words.CRASHED, file=sys.stderr)
        last_words(speaker, words.CRASHED)
        raise
    stopped = words.STOPPED if sitting.begun else words.NOT_BEGUN
    stopped = words.REFUSED if sitting.refused else stopped
    _part_with(shell, speaker, words.FINISHED if sitting.finished else stopped)
    return 0


def _greeting(sitting: Sitting, why_no_sound: str | None) -> str:
    trouble = why_no_sound and words.NO_SOUND.format(why=why_no_sound.rstrip("."))
    if trouble:
        print(trouble, file=sys.stderr)
    return sentences(trouble or "", words.WELCOME_BACK if sitting.resumed else words.WELCOME)


def _part_with(shell: StudyShell, speaker: Speaker, text: str) -> None:
    if surface := pygame.display.get_surface():
        draw_menu(surface, shell.profile.display, menus.TITLE, text, (), 0)
        pygame.display.flip()
    last_words(speaker, text)


def _speech_output(shell: StudyShell, survey: Sequence[outputs.Finding]) -> str | None:
    """The name of the one that the speaker will choose."""
    works = {finding.name for finding in survey if finding.works}
    preferred = shell.profile.speech.output
    in_order = sorted(outputs.table(), key=lambda entry: entry.kind != preferred)
    return next((entry.name for entry in in_order if entry.name in works), None)
