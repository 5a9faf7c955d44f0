"""Takes each device's events to the router or the scan: keys, switches, pads, mouse and touch."""

import sys
from collections.abc import Hashable

import pygame

from sonic_tetris.app.context import AppContext
from sonic_tetris.app.input import controllers, keys, pad
from sonic_tetris.app.input.held_keys import HeldKey
from sonic_tetris.app.input.key_router import KeyRouter
from sonic_tetris.app.input.scanner import Scanner
from sonic_tetris.app.painter import Painter
from sonic_tetris.app.screen import sentences
from sonic_tetris.platforms.desktop.system_keys import SystemKeys
from sonic_tetris.profile.bindings import SCANCODES
from sonic_tetris.study.recording import SWITCH
from sonic_tetris.text import access as words
from sonic_tetris.timing.keyboard import Keyboard

ASK_FOR_SCANNING_MS = 5000

# The usual keys of a switch interface, by the switch's number.
_SWITCH_KEYS = {pygame.KSCAN_SPACE: 1, pygame.KSCAN_RETURN: 0, pygame.KSCAN_KP_ENTER: 0}
_SWITCH_CLICKS = {pygame.BUTTON_LEFT: 0, pygame.BUTTON_RIGHT: 1}
# A Mac's trackpad sends fingers too, which are nowhere in the window.
_FINGERS = sys.platform != "darwin"

_KEY_NAMES = {
    getattr(pygame, name): name.removeprefix("KSCAN_").lower()
    for name in dir(pygame)
    if name.startswith("KSCAN_")
} | {scancode: name for name, scancode in SCANCODES.items()}
_FIXED_KEYS = {
    pygame.KSCAN_ESCAPE: "pause",
    pygame.KSCAN_F1: "help",
    **dict.fromkeys(keys.SILENCE, "silence"),
}
_SPARE_BUTTONS = {
    pygame.CONTROLLER_BUTTON_GUIDE: "guide",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "left_stick",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "right_stick",
    **{number: f"button_{number}" for number in range(pygame.CONTROLLER_BUTTON_DPAD_RIGHT + 1, 32)},
}


class InputDispatcher:
    def __init__(self, context: AppContext) -> None:
        self._context = context
        self.router = KeyRouter(context)
        self._scanner = Scanner(context, self.router.tap)
        self.painter = Painter(context, self._scanner)
        self._controllers = controllers.Controllers(context, self._pad)
        context.peers.append(self._controllers.follow)
        self._system_keys = SystemKeys()
        self._switches = Keyboard()
        self._switches_down: dict[Hashable, str] = {}
        self._held_since: int | None = None
        self._count = context.profile.switches.count
        self._curtain_click_at: int | None = None

    @property
    def deadline(self) -> int | None:
        timed = (self.router, self._switches, self._scanner, self._controllers)
        return min((t for each in timed if (t := each.deadline) is not None), default=None)

    def handle(self, event: pygame.event.Event) -> None:
        context = self._context
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                presented = self._system_keys.presented(event, context.top.uses_keypad_key)
                self._key(presented, event.type == pygame.KEYDOWN)
            case pygame.TEXTINPUT if self._system_keys.in_shortcut:
                pass
            case pygame.TEXTINPUT if event.text != " " or not context.profile.switches.count:
                context.top.text(event.text)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if not (_FINGERS and event.touch):
                down = event.type == pygame.MOUSEBUTTONDOWN
                self._point(event.pos, event.button, ("mouse", event.button), down)
            case pygame.FINGERDOWN | pygame.FINGERUP if _FINGERS:
                width, height = pygame.display.get_window_size()
                place, down = (event.x * width, event.y * height), event.type == pygame.FINGERDOWN
                self._point(place, pygame.BUTTON_LEFT, ("finger", event.finger_id), down)
            case pygame.MOUSEWHEEL if event.y and context.top.spots:
                self.router.tap("up" if event.y > 0 else "down")
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if (
                event.button in _SPARE_BUTTONS
            ):
                down = event.type == pygame.CONTROLLERBUTTONDOWN
                self._witness(f"pad_{_SPARE_BUTTONS[event.button]}", None, down)
            case kind if kind in controllers.EVENTS:
                self._controllers.handle(event)

    def braille(self, command: str) -> None:
        """A display tells of a key only once, when it has been pressed."""
        self._witness("braille", command, True)
        self.router.tap(command)
        self._witness("braille", command, False)

    def tick(self, away: bool) -> None:
        context = self._context
        self._controllers.tick()
        self.router.tick()
        self._fire_switches()
        if context.screens:
            self._offer_scanning(away)
            self._scanner.tick(frozen=away or self._switches.deadline is not None)

    def _offer_scanning(self, away: bool) -> None:
        """A choice can turn the scan off, and holding the switch is then the only way back."""
        context = self._context
        if away or not context.top.offers_scanning:
            self._held_since = None
        if self._held_since and context.now - self._held_since >= ASK_FOR_SCANNING_MS:
            self._held_since = None
            context.top.interrupt(context.change({"switches.count": 1}) or words.SCANNING_ON)
        before, self._count = self._count, context.profile.switches.count
        if before == 1 != self._count:
            context.top.announce(sentences(words.SCANNING_OFF, context.narrator.caption))

    def _witness(self, key: str, control: str | None, down: bool, switch: bool = False) -> None:
        """`switch`: it is one, if there is a scan."""
        context = self._context
        for screen in context.screens:
            screen.witness(
                key, SWITCH if switch and context.profile.switches.count else control, down
            )

    def _key(self, event: pygame.event.Event, down: bool) -> None:
        context, code = self._context, event.scancode
        switch = _SWITCH_KEYS.get(code)
        control = keys.control_of(context.profile, code) or _FIXED_KEYS.get(code)
        name = _KEY_NAMES.get(code, f"key_{code}")
        self._witness(name, control, down, switch is not None)
        if down:
            context.last_input = "keys"
        if switch is None:
            self._held_since = None
        elif self._switch(switch, event.scancode, down):
            return
        if down:
            context.held[code] = HeldKey(name, control, context.now)
        (self.router.down if down else self.router.up)(event)

    def _pad(self, part: str, source: Hashable, down: bool) -> None:
        control = SWITCH if part in pad.LIST else pad.LAYOUT[part][0]
        self._witness(f"pad_{part}", control or None, down, part in pad.SWITCHES)
        if part in pad.SWITCHES and self._switch(pad.SWITCHES[part], source, down):
            return
        if part in pad.LIST:
            self._scan(pad.LIST[part], source, down)
        elif not down:
            self.router.let_go(source)
        elif command := pad.LAYOUT[part][not self._context.top.plays]:
            self._context.held[source] = HeldKey(f"pad_{part}", control, self._context.now)
            self.router.hold(command, source)

    def _point(
        self, place: tuple[float, float], click: int, source: tuple[str, int], down: bool
    ) -> None:
        context = self._context
        as_switch = context.profile.switches.mouse and click in _SWITCH_CLICKS
        pressed = self.painter.button_at(place) if click == pygame.BUTTON_LEFT else None
        control = "pause" if click == pygame.BUTTON_RIGHT else pressed and pressed.command
        name = "{}_{}".format(*source)
        self._witness(name, control or None, down, as_switch)
        if as_switch and self._switch(_SWITCH_CLICKS[click], source, down):
            return
        if not down:
            self.router.let_go(source)
        elif click == pygame.BUTTON_RIGHT:
            self.router.hold("back", source)
        elif click == pygame.BUTTON_LEFT and context.profile.display.curtain:
            self._click_on_curtain()
        elif click == pygame.BUTTON_LEFT:
            context.last_input = "pointer"
            if pressed and not pressed.opens and pressed.command != "done":
                context.held[source] = HeldKey(name, pressed.command, context.now)
                self.router.hold(pressed.command, source)
            elif pressed and pressed in self._scanner.buttons:
                self._scanner.press(pressed)

    def _click_on_curtain(self) -> None:
        """Someone with only a pointer must be able to lift it, but not by a slip."""
        now, before = self._context.now, self._curtain_click_at
        self._curtain_click_at = now
        if before is not None and now - before < ASK_FOR_SCANNING_MS * 2:
            self.router.tap("curtain")
        else:
            self._context.top.read(words.LIFT_CURTAIN)

    def _switch(self, number: int, source: Hashable, down: bool) -> bool:
        """The first switch chooses, and a second moves on. Returns whether it is a switch."""
        context, count = self._context, self._context.profile.switches.count
        asks = down and count != 1 and not context.top.plays
        self._held_since = context.now if asks else None
        if not (count if down else source in self._switches_down):
            return False
        self._scan("next" if number and count == 2 else "choose", source, down)
        return True

    def _scan(self, act: str, source: Hashable, down: bool) -> None:
        context = self._context
        if down:
            self._switches_down[source] = act
        act = act if down else self._switches_down.pop(source, act)
        if context.top.measuring:
            context.top.game_key(pygame.KSCAN_SPACE, down)
        if not down:
            self._switches.up(context.now, act)
        elif not context.top.measuring:
            self.router.filter(self._switches)
            self._switches.down(context.now, act)
            self._fire_switches()

    def _fire_switches(self) -> None:
        context, scanner = self._context, self._scanner
        while context.screens and (at := self._switches.deadline) is not None and at <= context.now:
            (scanner.next if self._switches.fire(at).control == "next" else scanner.choose)()
