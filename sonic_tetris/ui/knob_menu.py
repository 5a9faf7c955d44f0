"""A menu whose items are settings. Each change is saved and heard at once."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from sonic_tetris.play.run import agree
from sonic_tetris.profile.adjust import own_profile
from sonic_tetris.profile.model import CHANNELS
from sonic_tetris.sonic import previews
from sonic_tetris.sonic.phrase import Bed
from sonic_tetris.timing.agreement import GAME_TIMERS
from sonic_tetris.ui import keys
from sonic_tetris.ui.knobs import Knob, spoken_time
from sonic_tetris.ui.menu import Item, Menu
from sonic_tetris.ui.screen import sentences
from sonic_tetris.ui.shell import Shell
from sonic_tetris.words import menus
from sonic_tetris.words import settings as words

_BED_MS = 2500
_MUSIC_MS = 4000
_LONGEST_LEAD_MS = 1500
_ASSIST_KEYS = {"assists.placements": "placement", "assists.hint": "hint", "assists.undo": "undo"}


class KnobMenu(Menu):
    def __init__(
        self,
        shell: Shell,
        title: str,
        knobs: Sequence[Knob],
        before: Callable[[], Sequence[Item]] = tuple,
        after: Callable[[], Sequence[Item]] = tuple,
    ) -> None:
        super().__init__(shell, title, lambda: [*before(), *map(self._item, knobs), *after()])

    def cancel_timer(self) -> None:
        super().cancel_timer()
        self.shell.device.take(Bed(0))

    def close(self) -> None:
        self.cancel_timer()

    def _item(self, knob: Knob) -> Item:
        label = menus.VALUED.format(label=knob.label, value=self._value(knob))
        return Item(label, adjust=partial(self._turn, knob))

    def _value(self, knob: Knob) -> str:
        profile = self.shell.profile
        value = knob.read(profile)
        said = knob.spoken(value)
        if knob.name in GAME_TIMERS and value is not None:
            agreed = agree(profile, 1).values()[knob.name]
            return (
                said
                if agreed == value
                else words.RAISED.format(value=said, agreed=spoken_time(agreed))
            )
        if knob.name == "keys" and (bare := keys.without_keys(profile)):
            return sentences(said, *bare)
        if knob.name in _ASSIST_KEYS and value:
            return words.ASSIST_KEY.format(
                value=said, key=keys.names(profile)[_ASSIST_KEYS[knob.name]]
            )
        return said

    def _turn(self, knob: Knob, step: int) -> None:
        shell, profile, trail = self.shell, self.shell.profile, self.shell.choices.trail
        setting, before = (profile.name, knob.name), knob.spelt(profile)
        if (back := trail.back_from(setting, before, step)) is not None:
            changes = {knob.path: back}
        elif not (changes := knob.stepped(profile, own_profile(shell.choice, profile), step)):
            self.read(words.AT_END.format(value=self._value(knob)))
            return
        trouble = shell.change(changes)
        trail.add(setting, before, knob.spelt(shell.profile), step)
        self.refresh()
        self.notice = trouble
        self._preview(knob, sentences(self._value(knob), trouble), knob.read(shell.profile))

    def _preview(self, knob: Knob, said: str, value: object) -> None:
        """A short sample comes before the new value is said, and a long one after it."""
        narrator, sound = self.shell.narrator, self.shell.profile.sound
        narrator.silence()
        if knob.preview == "bed" and sound.ambient:
            gain = sound.volume * sound.ambient_volume / 100**2
            self.shell.device.take(Bed(0, 1, 0.5, gain, sound.output))
            self.after(_BED_MS, self.cancel_timer)
        if knob.preview == "music" and (sound.music or knob.name != "sound.music"):
            self.shell.device.take(previews.music_bed(replace(sound, music=True)))
            self.after(_MUSIC_MS, self.cancel_timer)
        if knob.preview == "time" and isinstance(value, int):
            sample = previews.lapse(narrator.composer, value)
        else:
            sample = previews.preview(narrator.composer, knob.preview)
        in_channel = knob.preview in CHANNELS
        volume = self.shell.profile.channels[knob.preview].volume if in_channel else 100
        if not sample.length_ms:
            self.read(said)
        elif sample.length_ms <= _LONGEST_LEAD_MS:
            narrator.play(sample, volume)
            self.after(sample.length_ms, lambda: self.read(said))
        else:
            self.read(said)
            self.after(narrator.reading_ms(said), lambda: narrator.play(sample, volume))
