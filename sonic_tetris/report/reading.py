"""A study's games, pieces and answers, checked against its design and against each other."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.spelling import printable
from sonic_tetris.report.cells import Record, Sheet
from sonic_tetris.report.plan import NO_CONDITION, Block, Plan, read_plan
from sonic_tetris.study import columns
from sonic_tetris.study.course import CONSENT, DEBRIEF
from sonic_tetris.study.dataset import Dataset
from sonic_tetris.study.order import Participant
from sonic_tetris.study.staircase import climb
from sonic_tetris.study.tables import from_text, read_table
from sonic_tetris.words import report as words

_STATUSES = ("finished", "stopped", "interrupted")
_OF_A_FINISHED_GAME = (
    *("reason", "length", "score", "lines", "pieces", "gaps", "caught"),
    *(f"sound_{name}" for name in columns.SOUNDS),
)
_OF_A_PIECE = ("piece_number", "piece", "spawned", "time_to_drop", "listening_time")


class Game(NamedTuple):
    row: Record
    pieces: list[Record]

    @property
    def run(self) -> int:
        return int(self.row["run"])


@dataclass
class Case:
    """All that is stored of one participant."""

    who: Participant
    order: tuple[str, ...]
    games: list[Game] = field(default_factory=list)
    finished: dict[tuple[str, str], list[Game]] = field(default_factory=dict)
    """By block and condition."""
    answers: dict[tuple[str, str, str, str], Record] = field(default_factory=dict)
    """With the keys of `Plan.questions`. A text has lost the apostrophe that guarded it."""

    @property
    def name(self) -> str:
        return self.who.folder

    def played(self, block: Block, condition: str) -> list[Game]:
        return self.finished.get((block.name, condition), [])

    def completed(self, block: Block, condition: str) -> bool:
        games = self.played(block, condition)
        if len(games) == block.games:
            return True
        passes = [game.row["passed"] for game in games]
        return block.staircase is not None and climb(block.staircase, passes).done


@dataclass(frozen=True)
class Study:
    dataset: Dataset
    plan: Plan
    cases: list[Case]
    absent: list[str]
    """In the table of participants, with no folder."""

    def completed(self, block: Block, condition: str) -> Iterator[tuple[Case, list[Game]]]:
        """Part of a block is other seeds than the whole of it, so it is not averaged."""
        for case in self.cases:
            if case.completed(block, condition):
                yield case, case.played(block, condition)


def read_study(folder: Path) -> Study:
    """Raises InputError. A game that is being played now looks like one that was cut off."""
    dataset = Dataset(folder)
    plan, cases = read_plan(dataset), []
    listed = read_table(dataset.participants_table, ["participant_id"])
    orders = plan.orders
    for who in dataset.participants():
        case = Case(who, orders[(who.number - 1) % len(orders)])
        _read_games(dataset, plan, case)
        _read_answers(dataset, plan, case)
        cases.append(case)
    names = {printable(row["participant_id"]) for row in listed}
    return Study(dataset, plan, cases, sorted(names - {case.name for case in cases}))


def _game_rows(dataset: Dataset, plan: Plan, who: Participant) -> Iterator[tuple[Sheet, int]]:
    """A game that was cut off has no row in the table until its participant resumes."""
    table = Sheet(dataset.games(who), columns.GAMES, plan.simulated)
    yield from ((table, index) for index in range(len(table.records)))
    for path, row in dataset.cut_off(who, len(table.records)):
        yield Sheet(path, columns.GAMES, plan.simulated, row), 0


def _read_games(dataset: Dataset, plan: Plan, case: Case) -> None:
    for run, (sheet, index) in enumerate(_game_rows(dataset, plan, case.who), 1):
        row = sheet.records[index]
        if row["run"] != run:
            raise sheet.error(index, words.OUT_OF_ORDER)
        sheet.expect(index, "block", plan.blocks)
        block = plan.blocks[row["block"]]
        sheet.expect(index, "condition", block.conditions)
        sheet.expect(index, "kind", [block.kind])
        sheet.expect(index, "period", [case.order.index(row["condition"]) + 1])
        sheet.expect(index, "status", _STATUSES)
        path = dataset.pieces(case.who, run)
        game = Game(row, _read_pieces(path, plan))
        case.games.append(game)
        if row["status"] != "finished":
            continue
        sheet.require(index, _OF_A_FINISHED_GAME)
        if block.staircase:
            sheet.require(index, ["passed"])
        if row["threshold"] == 0:
            raise sheet.bad_cell(index, "threshold", "0")
        earlier = case.played(block, row["condition"])
        if row["trial"] != len(earlier) + 1 or len(earlier) == block.games:
            raise sheet.error(index, words.OUT_OF_ORDER)
        if len(game.pieces) != row["pieces"]:
            counts = {"found": len(game.pieces), "expected": round(row["pieces"])}
            raise InputError(words.PIECES_DIFFER.format(**counts), path)
        case.finished[block.name, row["condition"]] = [*earlier, game]


def _read_pieces(path: Path, plan: Plan) -> list[Record]:
    sheet = Sheet(path, columns.PIECES, plan.simulated)
    for index, row in enumerate(sheet.records):
        sheet.require(index, _OF_A_PIECE)
        if row["piece_number"] != index + 1:
            raise sheet.error(index, words.OUT_OF_ORDER)
    return sheet.records


def _read_answers(dataset: Dataset, plan: Plan, case: Case) -> None:
    sheet = Sheet(dataset.answers(case.who), columns.ANSWERS, plan.simulated)
    questions = plan.questions
    for index, row in enumerate(sheet.records):
        if row["block"] is None and row["questionnaire"] in (CONSENT, DEBRIEF):
            continue
        key = (row["condition"] or NO_CONDITION, row["block"], row["questionnaire"], row["item"])
        if key not in questions or key in case.answers:
            raise sheet.error(index, words.NOT_ASKED)
        item = questions[key]
        row["text"] = row["text"] and printable(from_text(row["text"]))
        sheet.expect(index, "value", [None, *(map(int, item.answers) if item.is_scale else ())])
        if item.answers:
            sheet.expect(index, "text", [None, *(() if item.is_scale else item.answers)])
        case.answers[key] = row
