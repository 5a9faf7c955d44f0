"""How the time for which cues played was split among the channels."""

from collections.abc import Sequence
from functools import partial

from sonic_tetris.files.spelling import listed
from sonic_tetris.report import plots
from sonic_tetris.report.means import Topic
from sonic_tetris.report.page import ReportPage, number
from sonic_tetris.report.sections.summaries import title
from sonic_tetris.study.columns import SOUNDS
from sonic_tetris.text import problems
from sonic_tetris.text import report as words


def sound(page: ReportPage, topics: Sequence[Topic]) -> None:
    if mine := [topic for topic in topics if topic.name == "sound"]:
        page.section(words.TOPICS["sound"])
        page.text(words.ABOUT["sound"])
    for topic in mine:
        page.heading(title(topic))
        _split(page, topic)


def _split(page: ReportPage, topic: Topic) -> None:
    if topic.is_empty:
        page.text(words.NO_DATA)
        return
    series = {each.name: each for each in topic.series}
    heard, total = series[f"share_{SOUNDS[0]}"].values, series["sound_time"]
    shares = {
        name: {words.LANES[s]: series[f"share_{s}"].summary(name).mean or 0 for s in SOUNDS}
        for name in topic.conditions
        if heard[name]
    }
    if shares:
        findings = []
        for name, parts in shares.items():
            most = max(parts, key=parts.__getitem__)
            findings.append(words.MOST_SOUND.format(name, most, number(parts[most])))
        page.figure(title(topic), partial(plots.shares, shares), words.SHARES_KEY, findings)
        rows = [
            [name, str(len(heard[name])), *(number(s.summary(name).mean) for s in topic.series)]
            for name in shares
        ]
        headers = [words.labelled(each.measure) for each in topic.series]
        page.table(title(topic), (words.CONDITION, words.N, *headers), rows)
    if silent := [name for name in topic.conditions if total.values[name] and not heard[name]]:
        page.text(words.SILENT, names=listed(silent, problems.BOTH))
