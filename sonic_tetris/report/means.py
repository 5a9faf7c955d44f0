"""Each participant's value for each condition and measure, which all the statistics use."""

import statistics
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from sonic_tetris.report import measures
from sonic_tetris.report.reading import Study
from sonic_tetris.report.stats import Summary, summary
from sonic_tetris.study.model import QuestionnaireItem
from sonic_tetris.study.plan import NO_CONDITION, AskedQuestionnaire, PlannedBlock
from sonic_tetris.study.questionnaires import TLX, built_in_tlx
from sonic_tetris.text import report as words
from sonic_tetris.text.report import Measure

RAW_TLX = "raw_tlx"


class Series(NamedTuple):
    """One measure's values for all participants and conditions."""

    name: str
    measure: Measure
    values: Mapping[str, Mapping[str, float]]
    """By condition, and then by participant."""
    span: tuple[int, int] | None = None
    """The ends of a rating's scale."""

    def summary(self, condition: str) -> Summary:
        return summary(list(self.values[condition].values()))

    @property
    def is_compared(self) -> bool:
        return self.name not in measures.ONLY_DESCRIBED


class Topic(NamedTuple):
    """Measures that belong together, in one block."""

    name: str
    """One of `measures.TOPICS`, or workload, or scales."""
    block: str
    conditions: tuple[str, ...]
    series: list[Series]
    asked: AskedQuestionnaire | None = None

    @property
    def is_empty(self) -> bool:
        return not any(values for each in self.series for values in each.values.values())

    @property
    def is_by_condition(self) -> bool:
        return self.conditions != (NO_CONDITION,)


def topics(study: Study) -> list[Topic]:
    played = [
        Topic(name, block.name, block.conditions, list(_played(study, block, name)))
        for block in study.plan.blocks.values()
        for name in measures.TOPICS_OF_KIND[block.kind]
    ]
    return played + [_asked(study, asked) for asked in study.plan.asked]


def _played(study: Study, block: PlannedBlock, topic: str) -> Iterator[Series]:
    for name, take in measures.TOPICS[topic].items():
        values = {
            condition: {
                person.name: value
                for person, games in study.completed(block, condition)
                if (value := take(games)) is not None
            }
            for condition in block.conditions
        }
        yield Series(name, words.MEASURES[name], values)


def _asked(study: Study, asked: AskedQuestionnaire) -> Topic:
    block, conditions, questionnaire = asked
    series = [_rated(study, asked, item) for item in questionnaire.items if item.is_scale]
    if questionnaire.name != TLX or len(series) != len(built_in_tlx().items):
        return Topic("scales", block, conditions, series, asked)
    overall = {name: _mean_of_all([each.values[name] for each in series]) for name in conditions}
    series.insert(0, Series(RAW_TLX, words.MEASURES[RAW_TLX], overall, series[0].span))
    return Topic("workload", block, conditions, series, asked)


def _rated(study: Study, asked: AskedQuestionnaire, item: QuestionnaireItem) -> Series:
    name = asked.questionnaire.name
    values = {
        condition: {
            person.name: answer["value"]
            for person in study.participants
            if (answer := person.answers.get((condition, asked.block, name, item.name)))
            and answer["value"] is not None
        }
        for condition in asked.conditions
    }
    first, last = int(item.answers[0]), int(item.answers[-1])
    ends = [
        words.SCALE_END.format(number=number, label=label) if label else number
        for number, label in ((first, item.low), (last, item.high))
    ]
    label = words.TLX_LABELS.get(item.name, item.name) if name == TLX else item.name
    measure = Measure(label, "points", words.SCALE.format(item.ask, *ends))
    return Series(f"{name}.{item.name}", measure, values, (first, last))


def _mean_of_all(ratings: Sequence[Mapping[str, float]]) -> dict[str, float]:
    whole = (who for who in ratings[0] if all(who in each for each in ratings))
    return {who: statistics.fmean(each[who] for each in ratings) for who in whole}
