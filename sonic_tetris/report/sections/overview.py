"""The opening of the page, with its cautions and who did what, and the closing methods."""

import math
from collections import Counter
from collections.abc import Sequence
from importlib import metadata

from sonic_tetris.report.cautions import cautions, complete, unfinished
from sonic_tetris.report.page import ReportPage, number
from sonic_tetris.report.reading import Study
from sonic_tetris.report.stats import detectable_dz
from sonic_tetris.text import report as words


def opening(page: ReportPage, study: Study) -> None:
    page.section(words.READ_FIRST)
    games = [
        game for person in study.participants for each in person.finished.values() for game in each
    ]
    page.text(
        words.SIZE,
        begun=len(study.participants),
        complete=len(complete(study)),
        games=len(games),
        pieces=sum(len(game.pieces) for game in games),
    )
    if page.simulated:
        page.text(words.ABOUT_THE_BOT)
    if said := cautions(study):
        page.bullets(said, "cautions")
    _design(page, study)


def _design(page: ReportPage, study: Study) -> None:
    plan = study.plan
    page.section(words.DESIGN)
    rows = [
        [name, shown, ", ".join(rules), *(_timeout(ms) for ms in tempo[:3])]
        for name, shown, tempo, rules, *_ in plan.conditions.values()
    ]
    page.table(words.CONDITIONS, words.CONDITION_HEADERS, rows, prose=True)
    rows = [
        [name, kind, (words.AT_MOST if stairs else "{}").format(games), ", ".join(conditions)]
        for name, kind, conditions, games, _, stairs, *_ in plan.blocks.values()
    ]
    page.table(words.BLOCKS, words.BLOCK_HEADERS, rows, prose=True)
    if len(plan.conditions) > 1:
        counts = [
            Counter(person.order for person in each)
            for each in (study.participants, complete(study))
        ]
        rows = [[", ".join(order), *(str(n[order]) for n in counts)] for order in plan.orders]
        page.table(words.ORDERS, words.ORDER_HEADERS, rows)
    left = {person.name: unfinished(plan, person) for person in study.participants}
    if rows := [[name, "; ".join(parts)] for name, parts in left.items() if parts]:
        page.table(page.say(words.WHO_IS_INCOMPLETE), words.INCOMPLETE_HEADERS, rows, prose=True)


def _timeout(ms: float) -> str:
    return number(ms) if math.isfinite(ms) else words.OFF


def closing(page: ReportPage, study: Study, files: Sequence[str]) -> None:
    page.section(words.METHODS)
    page.bullets(map(page.say, words.METHOD))
    if (count := len(complete(study))) > 1:
        page.text(words.POWER, count=count, dz=detectable_dz(count))
    page.table(words.FILES, words.FILE_HEADERS, ([n, words.FILE[n]] for n in files), prose=True)
    versions = [metadata.version(name) for name in ("sonic-tetris", "scipy", "matplotlib")]
    page.text(words.MADE_WITH.format(*versions))
