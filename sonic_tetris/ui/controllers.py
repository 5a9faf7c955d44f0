"""Game controllers: plugging in and out, buttons and sticks as presses, and the motors."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from sonic_tetris.core.events import Event
from sonic_tetris.timing.glance import Glance
from sonic_tetris.timing.steps import Step
from sonic_tetris.ui.rumble import RUMBLES, Rumbles
from sonic_tetris.ui.shell import Shell
from sonic_tetris.words import access as words

EVENTS = (
    *(pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED),
    *(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION),
)

_BUTTONS = {
    getattr(pygame, f"CONTROLLER_BUTTON_{part.upper().replace('_SHOULDER', 'SHOULDER')}"): part
    for part in words.PAD
    if "stick" not in part and "trigger" not in part
}
# The part at each end of an axis.
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left_stick_left", "left_stick_right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("left_stick_up", "left_stick_down"),
    pygame.CONTROLLER_AXIS_RIGHTX: ("right_stick_left", "right_stick_right"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("right_stick_up", "right_stick_down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "left_trigger"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "right_trigger"),
}
# Apart, so that a stick that trembles at the edge is one press.
_PRESSED, _LET_GO = 20000, 12000


class Controllers:
    """`on_part` is called with a part's name, its source, and whether it went down."""

    def __init__(self, shell: Shell, on_part: Callable[[str, Hashable, bool], None]) -> None:
        self._shell = shell
        self._on_part = on_part
        self._pads: dict[int, controller.Controller] = {}
        shell.controllers = self._pads.keys()
        self._held: set[tuple[int, str]] = set()
        self._last_used: int | None = None
        self._rumbles = Rumbles()
        # With no way to reach controllers, the keyboard still works.
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()
            for index in range(controller.get_count()):
                self._open(index)

    def handle(self, event: pygame.event.Event) -> None:
        shell = self._shell
        match event.type:
            case pygame.CONTROLLERDEVICEADDED if self._open(event.device_index):
                shell.top.announce(words.CONTROLLER_FOUND)
            case pygame.CONTROLLERDEVICEREMOVED if self._pads.pop(event.instance_id, None):
                for pad, part in sorted(self._held):
                    if pad == event.instance_id:
                        self._set(pad, part, False)
                shell.top.interrupt(words.CONTROLLER_LOST)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                down = event.type == pygame.CONTROLLERBUTTONDOWN
                self._set(event.instance_id, _BUTTONS.get(event.button, ""), down)
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                for part, reach in zip(_AXES[event.axis], (-event.value, event.value), strict=True):
                    edge = _LET_GO if (event.instance_id, part) in self._held else _PRESSED
                    self._set(event.instance_id, part, reach > edge)

    def follow(self, step: Step, events: Sequence[Event], glance: Glance) -> None:
        """A peer of the stage."""
        if rumble := self._rumbles.after(step, events, glance):
            self._rumble(*rumble)

    def _open(self, index: int) -> bool:
        """Returns whether it is a new one."""
        try:
            pad = controller.Controller(index)
            instance = pygame.joystick.Joystick(index).get_instance_id()
        except (pygame.error, IndexError):
            return False
        is_new = instance not in self._pads
        self._pads[instance] = pad
        return is_new

    def _set(self, pad: int, part: str, down: bool) -> None:
        if part and down != ((pad, part) in self._held) and self._shell.screens:
            (self._held.add if down else self._held.discard)((pad, part))
            if down:
                self._last_used, self._shell.last_input = pad, "controller"
            self._on_part(part, (pad, part), down)

    def _rumble(self, name: str, times: int) -> None:
        pad = self._pads.get(-1 if self._last_used is None else self._last_used)
        if pad and self._shell.profile.rumble and self._shell.last_input == "controller":
            heavy, light, ms = RUMBLES[name]
            with suppress(pygame.error):
                pad.rumble(heavy, light, ms * times)
