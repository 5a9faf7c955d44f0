"""The agreed timings in plain words, with the negotiation's reasons one step further in."""

from sonic_tetris.app.context import AppContext
from sonic_tetris.app.screen import Action, Open
from sonic_tetris.app.screens.menu import Item, Menu, reading
from sonic_tetris.session.run import agree
from sonic_tetris.text import agreement as words
from sonic_tetris.text.sentences import without_full_stop
from sonic_tetris.timing.agreement import Agreement


def timings_menu(context: AppContext, level: int) -> Menu:
    agreement = agree(context.usable_profile, level)
    heading, *reasons = agreement.sentences()

    def why() -> Action:
        return Open(
            reading(context, without_full_stop(heading), [*reasons, *context.profile.notes])
        )

    items = [*map(Item, _plainly(agreement)), Item(words.WHY, why)]
    return Menu(context, words.AT_LEVEL.format(level=level), lambda: items)


def _plainly(agreement: Agreement) -> list[str]:
    repeat = agreement.autorepeat
    times = {
        "row_dwell": agreement.row_dwell_ms,
        "lock": agreement.lock_ms,
        "spawn_delay": agreement.spawn_delay_ms,
        "autorepeat": repeat.delay_ms if repeat else None,
    }
    if agreement.key_dwell_ms:
        times["key_dwell"] = agreement.key_dwell_ms
    lines = [
        words.PLAINLY_OFF[name] if ms is None else words.PLAINLY[name].format(time=words.about(ms))
        for name, ms in times.items()
    ]
    return lines + [words.HURRIED] * bool(agreement.cuts)
