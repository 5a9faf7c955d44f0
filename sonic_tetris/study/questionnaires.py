"""The raw NASA-TLX, and a protocol's own questionnaires."""

from sonic_tetris.files import values
from sonic_tetris.files.tree import Node
from sonic_tetris.study.fields import Fields, prose
from sonic_tetris.study.model import Questionnaire, QuestionnaireItem
from sonic_tetris.text import protocol_problems as problems
from sonic_tetris.text import study as words

MOST_QUESTIONNAIRES = 50
MOST_ITEMS = 100
MOST_ANSWERS = 101

TLX = "nasa-tlx"

_SCALE = ("from", "to", "step", "low", "high")


def built_in_tlx() -> Questionnaire:
    scale = tuple(map(str, range(0, 101, 5)))
    items = (
        QuestionnaireItem(name, ask, scale, True, low, high)
        for name, (ask, low, high) in words.TLX_ITEMS.items()
    )
    return Questionnaire(TLX, words.TLX_INSTRUCTIONS, tuple(items))


def known(top: Fields) -> dict[str, Questionnaire]:
    """A protocol's own `nasa-tlx`, such as a translation, takes the place of the built-in one."""
    named = top.named("questionnaires", MOST_QUESTIONNAIRES) if "questionnaires" in top else {}
    own = {name: _questionnaire(name, node) for name, node in named.items()}
    if (tlx := own.get(TLX)) and _shape(tlx) != _shape(built_in_tlx()):
        raise named[TLX].error(problems.OWN_TLX.format(items=", ".join(words.TLX_ITEMS)))
    return {TLX: built_in_tlx()} | own


def _shape(questionnaire: Questionnaire) -> dict[str, tuple[str, ...]]:
    return {item.name: item.answers for item in questionnaire.items}


def _questionnaire(name: str, node: Node) -> Questionnaire:
    given = Fields(node, problems.THE_QUESTIONNAIRE.format(name=name), ("items", "instructions"))
    items = tuple(_item(*named) for named in given.named("items", MOST_ITEMS).items())
    return Questionnaire(name, given.prose("instructions"), items)


def _item(name: str, node: Node) -> QuestionnaireItem:
    given = Fields(node, problems.THE_ITEM.format(name=name), ("ask", *_SCALE, "choices", "text"))
    ask, is_scale = prose(given["ask"], "ask"), any(field in given for field in _SCALE)
    if is_scale + ("choices" in given) + given.read("text", values.switch, False) != 1:
        raise node.error(problems.ITEM_KIND.format(name=name))
    if is_scale:
        first, last = (values.whole(given[end], end, -1000, 1000) for end in ("from", "to"))
        points = range(first, last + 1, given.whole("step", 1, 1000, 1))
        if not 2 <= len(points) <= MOST_ANSWERS or points[-1] != last:
            raise node.error(problems.BAD_SCALE(MOST_ANSWERS))
        return QuestionnaireItem(
            name, ask, tuple(map(str, points)), True, given.prose("low"), given.prose("high")
        )
    choices = tuple(prose(choice, "choices") for choice in given.listed("choices"))
    if "choices" in given and not 2 <= len(set(choices)) == len(choices) <= MOST_ANSWERS:
        raise given["choices"].error(problems.BAD_CHOICES(MOST_ANSWERS))
    return QuestionnaireItem(name, ask, choices)
