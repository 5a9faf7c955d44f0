"""Learn the sounds: each with its meaning, a group at a time."""

from functools import partial

from sonic_tetris.sonic.examples import Example, examples
from sonic_tetris.ui.learn_recital import Recital
from sonic_tetris.ui.menu import Item, Menu
from sonic_tetris.ui.screen import sentences
from sonic_tetris.ui.shell import Shell
from sonic_tetris.words import learning as words

_CHANNELS = {"pieces": "piece", "turns": "fit", "fit": "fit", "terrain": "terrain"}


class SoundMenu(Recital, Menu):
    def __init__(self, shell: Shell, group: str) -> None:
        items = [
            Item(example.means, partial(self._play, example))
            for example in examples(shell.profile)
            if example.group == group
        ]
        say = shell.profile.channels[_CHANNELS[group]].say if group in _CHANNELS else "tones"
        introduction = words.NOT_AS_TONES.get(say) or words.GROUPS_ABOUT.get(group, "")
        about = sentences(introduction, words.PLAYS)
        Menu.__init__(self, shell, words.GROUPS[group], lambda: items, about)

    def _play(self, example: Example) -> None:
        if self.shell.device.buffer:
            self.recite(*example.parts)
        else:
            self.tell(words.NO_DEVICE)


def learn_menu(shell: Shell) -> Menu:
    def open_group(group: str) -> None:
        shell.push(SoundMenu(shell, group))

    items = [Item(title, partial(open_group, group)) for group, title in words.GROUPS.items()]
    return Menu(shell, words.LEARN, lambda: items)
