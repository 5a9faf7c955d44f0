"""Learning curves: from game to game within a condition, and from part to part of the study."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from sonic_tetris.report import plots
from sonic_tetris.report.measures import LEARNING_MEASURES
from sonic_tetris.report.page import ReportPage, between, number
from sonic_tetris.report.reading import PlayedGame, Study
from sonic_tetris.report.stats import summary
from sonic_tetris.text import report as words

Step = tuple[str, int]
Played = Mapping[str, Mapping[Step, Sequence[Sequence[PlayedGame]]]]
"""By line and step, each participant's games."""


def learning(page: ReportPage, study: Study) -> None:
    page.section(words.LEARNING)
    page.text(words.ABOUT_LEARNING)
    if not any([_by_game(page, study), _by_part(page, study)]):
        page.text(words.NO_CURVE)


def _by_game(page: ReportPage, study: Study) -> bool:
    blocks = study.plan.of_kind("practice", "test")
    steps = {
        (block.name, n): words.GAME_STEP.format(block=block.name, number=n + 1)
        for block in blocks
        for n in range(block.games)
    }
    played = {
        condition: {
            (block.name, n): [
                [games[n]]
                for person in study.participants
                if n < len(games := person.played(block, condition))
            ]
            for block in blocks
            if condition in block.conditions
            for n in range(block.games)
        }
        for condition in study.plan.conditions
    }
    return _curves(page, words.BY_GAME, (words.CONDITION, words.GAME), played, steps)


def _by_part(page: ReportPage, study: Study) -> bool:
    """Only of blocks that every condition has, and of those who did them all."""
    count, shown = len(study.plan.conditions), False
    for block in study.plan.of_kind("test"):
        participants = [
            c for c in study.participants if all(c.completed(block, name) for name in c.order)
        ]
        steps = {(block.name, n): words.PART_STEP.format(number=n + 1) for n in range(count)}
        parts = {step: [c.played(block, c.order[step[1]]) for c in participants] for step in steps}
        title = words.IN_BLOCK.format(title=words.BY_PART, block=block.name)
        shown |= _curves(page, title, (words.BLOCK, words.PART), {block.name: parts}, steps)
    return shown


def _curves(
    page: ReportPage, title: str, keys: tuple[str, str], played: Played, steps: Mapping[Step, str]
) -> bool:
    if not any(sum(map(bool, line.values())) > 1 for line in played.values()):
        return False
    panels = {
        words.labelled(words.MEASURES[name]): {
            line: {
                step: summary([value for games in each if (value := take(games)) is not None])
                for step, each in points.items()
            }
            for line, points in played.items()
            if points
        }
        for name, take in LEARNING_MEASURES.items()
    }
    page.heading(title)
    page.figure(
        title, partial(plots.curves, panels, steps), words.CURVES_KEY, _changes(panels, steps)
    )
    rows = []
    for line, points in played.items():
        for step, each in points.items():
            rows.append(row := [line, steps[step], str(len(each))])
            for lines in panels.values():
                row += [number(lines[line][step].mean), between(lines[line][step].interval)]
    headers = [text for label in panels for text in (label, words.ITS_INTERVAL.format(label))]
    page.table(title, (*keys, words.N, *headers), rows, 2)
    return True


def _changes(panels: Mapping[str, plots.Curves], steps: Mapping[Step, str]) -> Iterator[str]:
    """From the first to the last step of each block, since two blocks may be two tasks."""
    for measure, lines in panels.items():
        said = []
        for line, points in lines.items():
            known = [step for step, each in points.items() if each.mean is not None]
            blocks = [[s for s in known if s[0] == name] for name in dict(known)]
            runs = blocks if any(len(each) > 1 for each in blocks) else [known]
            for first, *_, last in (each for each in runs if len(each) > 1):
                ends = (number(points[first].mean), steps[first], number(points[last].mean))
                said.append(words.CHANGE.format(line, *ends, steps[last]))
        if said:
            yield words.CHANGES.format(measure=measure, changes="; ".join(said))
