"""A menu whose items are settings. Each change is saved and heard at once."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from sonic_tetris.app.context import AppContext
from sonic_tetris.app.input import keys
from sonic_tetris.app.screens.menu import Item, Menu
from sonic_tetris.app.screens.settings.setting_items import SettingItem, spoken_time
from sonic_tetris.profile.adjust import own_profile
from sonic_tetris.profile.model import CHANNELS
from sonic_tetris.session.run import agree
from sonic_tetris.sonic import previews
from sonic_tetris.sonic.phrase import Bed
from sonic_tetris.text import menus
from sonic_tetris.text import settings as words
from sonic_tetris.text.sentences import sentences
from sonic_tetris.timing.agreement import GAME_TIMERS

_BED_MS = 2500
_MUSIC_MS = 4000
_LONGEST_LEAD_MS = 1500
_ASSIST_KEYS = {"assists.placements": "placement", "assists.hint": "hint", "assists.undo": "undo"}


class SettingItemsMenu(Menu):
    def __init__(
        self,
        context: AppContext,
        title: str,
        setting_items: Sequence[SettingItem],
        before: Callable[[], Sequence[Item]] = tuple,
        after: Callable[[], Sequence[Item]] = tuple,
    ) -> None:
        super().__init__(
            context, title, lambda: [*before(), *map(self._item, setting_items), *after()]
        )

    def cancel_timer(self) -> None:
        super().cancel_timer()
        self.context.audio.take(Bed(0))

    def close(self) -> None:
        self.cancel_timer()

    def _item(self, setting_item: SettingItem) -> Item:
        label = menus.VALUED.format(label=setting_item.label, value=self._value(setting_item))
        return Item(label, adjust=partial(self._turn, setting_item))

    def _value(self, setting_item: SettingItem) -> str:
        profile = self.context.profile
        value = setting_item.read(profile)
        said = setting_item.spoken(value)
        if setting_item.name in GAME_TIMERS and value is not None:
            agreed = agree(profile, 1).values()[setting_item.name]
            return (
                said
                if agreed == value
                else words.RAISED.format(value=said, agreed=spoken_time(agreed))
            )
        if setting_item.name == "keys" and (bare := keys.without_keys(profile)):
            return sentences(said, *bare)
        if setting_item.name in _ASSIST_KEYS and value:
            return words.ASSIST_KEY.format(
                value=said, key=keys.names(profile)[_ASSIST_KEYS[setting_item.name]]
            )
        return said

    def _turn(self, setting_item: SettingItem, step: int) -> None:
        context, profile, trail = self.context, self.context.profile, self.context.choices.trail
        setting, before = (profile.name, setting_item.name), setting_item.spelt(profile)
        if (back := trail.back_from(setting, before, step)) is not None:
            changes = {setting_item.path: back}
        elif not (
            changes := setting_item.stepped(profile, own_profile(context.choice, profile), step)
        ):
            self.say(words.AT_END.format(value=self._value(setting_item)))
            return
        trouble = context.change(changes)
        trail.add(setting, before, setting_item.spelt(context.profile), step)
        self.refresh()
        self.notice = trouble
        self._preview(
            setting_item,
            sentences(self._value(setting_item), trouble),
            setting_item.read(context.profile),
        )

    def _preview(self, setting_item: SettingItem, said: str, value: object) -> None:
        """A short sample comes before the new value is said, and a long one after it."""
        narrator, sound = self.context.narrator, self.context.profile.sound
        narrator.silence()
        if setting_item.preview == "bed" and sound.ambient:
            gain = sound.volume * sound.ambient_volume / 100**2
            self.context.audio.take(Bed(0, 1, 0.5, gain, sound.output))
            self.after(_BED_MS, self.cancel_timer)
        if setting_item.preview == "music" and (sound.music or setting_item.name != "sound.music"):
            self.context.audio.take(previews.music_bed(replace(sound, music=True)))
            self.after(_MUSIC_MS, self.cancel_timer)
        if setting_item.preview == "time" and isinstance(value, int):
            sample = previews.lapse(narrator.composer, value)
        else:
            sample = previews.preview(narrator.composer, setting_item.preview)
        in_channel = setting_item.preview in CHANNELS
        volume = self.context.profile.channels[setting_item.preview].volume if in_channel else 100
        if not sample.length_ms:
            self.say(said)
        elif sample.length_ms <= _LONGEST_LEAD_MS:
            narrator.play(sample, volume)
            self.after(sample.length_ms, lambda: self.say(said))
        else:
            self.say(said)
            self.after(narrator.reading_ms(said), lambda: narrator.play(sample, volume))
