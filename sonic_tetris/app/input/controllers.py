"""Game controllers: plugging in and out, buttons and sticks as presses, and the motors."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from functools import partial

import pygame
from pygame._sdl2 import controller

from sonic_tetris.app.context import AppContext
from sonic_tetris.app.input.pad_filter import PadFilter
from sonic_tetris.app.rumble import RUMBLES, Rumbles
from sonic_tetris.core.events import Event
from sonic_tetris.text import access as words
from sonic_tetris.timing.snapshot import Snapshot
from sonic_tetris.timing.steps import Step

EVENTS = (
    *(pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED),
    *(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION),
)

_BUTTONS = {
    getattr(pygame, f"CONTROLLER_BUTTON_{part.upper().replace('_SHOULDER', 'SHOULDER')}"): part
    for part in words.PAD
    if "stick" not in part and "trigger" not in part
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left_stick", "x"),
    pygame.CONTROLLER_AXIS_LEFTY: ("left_stick", "y"),
    pygame.CONTROLLER_AXIS_RIGHTX: ("right_stick", "x"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("right_stick", "y"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("left", "trigger"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("right", "trigger"),
}
_FULL_REACH = 32768


class Controllers:
    """`on_part` is called with a part's name, its source, and whether it went down."""

    def __init__(self, context: AppContext, on_part: Callable[[str, Hashable, bool], None]) -> None:
        self._context = context
        self._on_part = on_part
        self._pads: dict[int, controller.Controller] = {}
        context.controllers = self._pads.keys()
        self._filters: dict[int, PadFilter] = {}
        self._last_used: int | None = None
        self._rumbles = Rumbles()
        # With no way to reach controllers, the keyboard still works.
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()
            for index in range(controller.get_count()):
                self._open(index)

    def handle(self, event: pygame.event.Event) -> None:
        context = self._context
        self.tick()
        if not context.screens:
            return
        match event.type:
            case pygame.CONTROLLERDEVICEADDED if self._open(event.device_index):
                context.top.announce(words.CONTROLLER_FOUND)
            case pygame.CONTROLLERDEVICEREMOVED if self._pads.pop(event.instance_id, None):
                self._filter(event.instance_id).release_all()
                del self._filters[event.instance_id]
                context.top.interrupt(words.CONTROLLER_LOST)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if (
                event.button in _BUTTONS
            ):
                part, down = _BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN
                self._filter(event.instance_id).button(context.now, part, down, context.top.plays)
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                reach = event.value / _FULL_REACH
                self._filter(event.instance_id).axis(context.now, *_AXES[event.axis], reach)

    @property
    def deadline(self) -> int | None:
        times = (each.deadline for each in self._filters.values())
        return min((t for t in times if t is not None), default=None)

    def tick(self) -> None:
        for each in self._filters.values():
            each.tick(self._context.now)

    def follow(self, step: Step, events: Sequence[Event], snapshot: Snapshot) -> None:
        """A peer of the stage."""
        if rumble := self._rumbles.after(step, events, snapshot):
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

    def _filter(self, pad: int) -> PadFilter:
        if pad not in self._filters:
            self._filters[pad] = PadFilter(partial(self._pass_on, pad))
        return self._filters[pad]

    def _pass_on(self, pad: int, part: str, down: bool) -> None:
        if self._context.screens:
            if down:
                self._last_used, self._context.last_input = pad, "controller"
            self._on_part(part, (pad, part), down)

    def _rumble(self, name: str, times: int) -> None:
        pad = self._pads.get(-1 if self._last_used is None else self._last_used)
        if pad and self._context.profile.rumble and self._context.last_input == "controller":
            heavy, light, ms = RUMBLES[name]
            with suppress(pygame.error):
                pad.rumble(heavy, light, ms * times)
