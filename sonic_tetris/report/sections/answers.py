"""A protocol's own questionnaires: their scales, their choices, and what was typed."""

from collections import Counter
from collections.abc import Sequence

from sonic_tetris.report.means import Topic
from sonic_tetris.report.page import ReportPage
from sonic_tetris.report.plan import Asking
from sonic_tetris.report.reading import Study
from sonic_tetris.report.sections import described
from sonic_tetris.study.model import QuestionnaireItem
from sonic_tetris.text import report as words


def own_questions(page: ReportPage, study: Study, topics: Sequence[Topic]) -> None:
    if not (asked := [(t, t.asking) for t in topics if t.name == "scales" and t.asking]):
        return
    page.section(words.TOPICS["scales"])
    page.text(words.BOTS_ANSWERS if page.simulated else words.ABOUT["scales"])
    for topic, asking in asked:
        page.heading(described.title(topic))
        if topic.series:
            described.meanings(page, topic.series)
            described.by_condition(page, topic)
        for item in asking.questionnaire.items:
            if not item.is_scale:
                _texts(page, study, asking, item)


def _texts(page: ReportPage, study: Study, asking: Asking, item: QuestionnaireItem) -> None:
    where = (asking.block, asking.questionnaire.name, item.name)
    given = [
        (case.name, condition or words.EVERYONE, answer["text"])
        for case in study.cases
        for condition in asking.conditions
        if (answer := case.answers.get((condition, *where)))
    ]
    caption = words.ITEM.format(name=item.name, ask=item.ask)
    if item.answers:
        counts = Counter((condition, text) for _, condition, text in given)
        labels = [name or words.EVERYONE for name in asking.conditions]
        rows = [
            [text or words.SKIPPED, *(str(counts[label, text]) for label in labels)]
            for text in (*item.answers, None)
        ]
        page.table(caption, (words.ANSWER, *labels), rows)
    elif typed := [row for row in given if row[2]]:
        if not any(asking.conditions):
            page.table(caption, (words.WHO, words.ANSWER), [r[::2] for r in typed], prose=True)
        else:
            page.table(caption, (words.WHO, words.CONDITION, words.ANSWER), typed, 2, prose=True)
    else:
        page.text(words.NOTHING_TYPED, item=caption)
