"""A protocol's own questionnaires: their scales, their choices, and what was typed."""

from collections import Counter
from collections.abc import Sequence

from sonic_tetris.report.means import Topic
from sonic_tetris.report.page import ReportPage
from sonic_tetris.report.reading import Study
from sonic_tetris.report.sections import summaries
from sonic_tetris.study.model import QuestionnaireItem
from sonic_tetris.study.plan import AskedQuestionnaire
from sonic_tetris.text import report as words


def own_questions(page: ReportPage, study: Study, topics: Sequence[Topic]) -> None:
    if not (own := [(t, t.asked) for t in topics if t.name == "scales" and t.asked]):
        return
    page.section(words.TOPICS["scales"])
    page.text(words.BOTS_ANSWERS if page.simulated else words.ABOUT["scales"])
    for topic, asked in own:
        page.heading(summaries.title(topic))
        if topic.series:
            summaries.meanings(page, topic.series)
            summaries.by_condition(page, topic)
        for item in asked.questionnaire.items:
            if not item.is_scale:
                _texts(page, study, asked, item)


def _texts(
    page: ReportPage, study: Study, asked: AskedQuestionnaire, item: QuestionnaireItem
) -> None:
    where = (asked.block, asked.questionnaire.name, item.name)
    given = [
        (person.name, condition or words.EVERYONE, answer["text"])
        for person in study.participants
        for condition in asked.conditions
        if (answer := person.answers.get((condition, *where)))
    ]
    caption = words.ITEM.format(name=item.name, ask=item.ask)
    if item.answers:
        counts = Counter((condition, text) for _, condition, text in given)
        labels = [name or words.EVERYONE for name in asked.conditions]
        rows = [
            [text or words.SKIPPED, *(str(counts[label, text]) for label in labels)]
            for text in (*item.answers, None)
        ]
        page.table(caption, (words.ANSWER, *labels), rows)
    elif typed := [row for row in given if row[2]]:
        if not any(asked.conditions):
            page.table(caption, (words.WHO, words.ANSWER), [r[::2] for r in typed], prose=True)
        else:
            page.table(caption, (words.WHO, words.CONDITION, words.ANSWER), typed, 2, prose=True)
    else:
        page.text(words.NOTHING_TYPED, item=caption)
