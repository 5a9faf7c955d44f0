"""A study's games, pieces and answers, checked against its design and against each other."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from sonic_tetris.files.spelling import printable
from sonic_tetris.report.consent import refusal_would_be_unrecorded, why_not_consented
from sonic_tetris.report.records import Record, record, valid_records
from sonic_tetris.study import columns
from sonic_tetris.study.course import CONSENT, DEBRIEF
from sonic_tetris.study.damage import Damage
from sonic_tetris.study.dataset import Dataset
from sonic_tetris.study.foreign_data import ForeignDataError
from sonic_tetris.study.model import QuestionnaireItem
from sonic_tetris.study.order import Participant
from sonic_tetris.study.participant_data import ParticipantData, read_participant, read_participants
from sonic_tetris.study.plan import NO_CONDITION, PlannedBlock, StudyPlan, read_plan
from sonic_tetris.study.sitting_file import SittingFile
from sonic_tetris.study.staircase import state_after
from sonic_tetris.study.tables import from_text, read_contents
from sonic_tetris.text import report as words
from sonic_tetris.text import study_data

_OF_A_PIECE = ("piece_number", "piece", "spawned", "time_to_drop", "listening_time")


class PlayedGame(NamedTuple):
    """A game's row, and the rows of its pieces."""

    row: Record
    pieces: list[Record]

    @property
    def run(self) -> int:
        return int(self.row["run"])


@dataclass
class ReportedParticipant:
    """The valid data of one participant whom the report includes."""

    who: Participant
    order: tuple[str, ...]
    games: list[PlayedGame] = field(default_factory=list)
    finished: dict[tuple[str, str], list[PlayedGame]] = field(default_factory=dict)
    """By block and condition."""
    answers: dict[tuple[str, str, str, str], Record] = field(default_factory=dict)
    """With the keys of `StudyPlan.questions`. A text has lost the apostrophe that guarded it."""
    breaks: list[Record] = field(default_factory=list)
    sittings: list[SittingFile] = field(default_factory=list)
    may_have_refused: bool = False
    """If they came back to a reworded consent and refused it, nothing was stored."""

    @property
    def name(self) -> str:
        return self.who.folder

    def played(self, block: PlannedBlock, condition: str) -> list[PlayedGame]:
        return self.finished.get((block.name, condition), [])

    def completed(self, block: PlannedBlock, condition: str) -> bool:
        games = self.played(block, condition)
        if len(games) == block.games:
            return True
        passes = [game.row["passed"] for game in games]
        return block.staircase is not None and state_after(block.staircase, passes).done


@dataclass(frozen=True)
class Study:
    """A study's plan and data, and what had to be left out."""

    dataset: Dataset
    plan: StudyPlan
    listed: set[str]
    """The IDs in the table of participants."""
    damage: list[Damage]
    participants: list[ReportedParticipant] = field(default_factory=list)
    """Those whose data is used."""
    left_out: dict[str, str] = field(default_factory=dict)
    """By participant, why none of their data is used."""

    @property
    def absent(self) -> list[str]:
        """In the table of participants, with no folder."""
        return sorted(
            self.listed - {person.name for person in self.participants} - {*self.left_out}
        )

    @property
    def unlisted(self) -> list[str]:
        """Used, though they are not in the table of participants."""
        return [person.name for person in self.participants if person.name not in self.listed]

    def completed(
        self, block: PlannedBlock, condition: str
    ) -> Iterator[tuple[ReportedParticipant, list[PlayedGame]]]:
        """Those who finished the block. A part of it has fewer seeds, so it is not averaged."""
        for person in self.participants:
            if person.completed(block, condition):
                yield person, person.played(block, condition)


def read_study(folder: Path) -> Study:
    """Raises InputError. A game that is being played now looks like one that was cut off."""
    dataset = Dataset(folder)
    study = Study(dataset, read_plan(dataset), *read_participants(dataset))
    for who in dataset.participants():
        try:
            data = read_participant(dataset, study.plan, who)
        except ForeignDataError as error:
            study.left_out[who.folder] = error.problem
            continue
        if why := why_not_consented(dataset, data):
            study.left_out[who.folder] = why
        else:
            _add_participant(study, who, data)
    return study


def _add_participant(study: Study, who: Participant, data: ParticipantData) -> None:
    dataset, plan, damage = study.dataset, study.plan, study.damage
    person = ReportedParticipant(who, plan.order_for(who), sittings=data.sittings)
    person.may_have_refused = refusal_would_be_unrecorded(dataset, data)
    damage += data.damage
    torn = sorted(dataset.sources(who).glob("*.torn"))
    damage += [Damage(path, study_data.TORN) for path in torn]
    for row in data.games.rows:
        if row["block"] != columns.MISSING:
            _add_game(study, person, record(row, columns.GAMES))
    _add_answers(study, person, data)

    def is_a_break(row: Record) -> bool:
        block = plan.blocks.get(row["block"])
        is_planned = block is not None and row["condition"] in block.conditions
        return is_planned and row["simulated"] == plan.simulated

    path = dataset.breaks(who)
    person.breaks = valid_records(path, data.breaks, columns.BREAKS, is_a_break, damage)
    study.participants.append(person)


def _add_game(study: Study, person: ReportedParticipant, row: Record) -> None:
    dataset, plan, damage = study.dataset, study.plan, study.damage
    run, block = int(row["run"]), plan.blocks[row["block"]]
    game = PlayedGame(row, _pieces(dataset.pieces(person.who, run), plan, damage))
    person.games.append(game)
    events = dataset.events(person.who, run)
    damage += read_contents(events, columns.EVENTS, keep=False).damage
    if row["status"] != "finished":
        return
    if not events.exists():
        damage.append(Damage(events, words.NO_EVENTS))
    if len(game.pieces) != row["pieces"]:
        counts = {"found": len(game.pieces), "expected": round(row["pieces"])}
        damage.append(Damage(dataset.pieces(person.who, run), words.PIECES_DIFFER.format(**counts)))
    earlier = person.played(block, row["condition"])
    if len(earlier) < block.games:
        person.finished[block.name, row["condition"]] = [*earlier, game]
    else:
        damage.append(Damage(dataset.games(person.who), words.SPARE_GAME.format(run=run)))


def _pieces(path: Path, plan: StudyPlan, damage: list[Damage]) -> list[Record]:
    contents, seen = read_contents(path, columns.PIECES), set()
    damage += contents.damage

    def is_a_new_piece(row: Record) -> bool:
        is_whole = all(row[name] is not None for name in _OF_A_PIECE)
        if not is_whole or row["simulated"] != plan.simulated or row["piece_number"] in seen:
            return False
        seen.add(row["piece_number"])
        return True

    return valid_records(path, contents, columns.PIECES, is_a_new_piece, damage)


def _add_answers(study: Study, person: ReportedParticipant, data: ParticipantData) -> None:
    plan, damage, path = study.plan, study.damage, study.dataset.answers(person.who)
    questions = plan.questions
    for line, cells in data.answers.rows.items():
        row = record(cells, columns.ANSWERS)
        if row["block"] is None and row["questionnaire"] in (CONSENT, DEBRIEF):
            continue
        key = (row["condition"] or NO_CONDITION, row["block"], row["questionnaire"], row["item"])
        row["text"] = row["text"] and printable(from_text(row["text"]))
        if key not in questions or key in person.answers:
            damage.append(Damage(path, words.UNASKED_ANSWER, line))
        elif row["simulated"] != plan.simulated or not _is_an_answer(row, questions[key]):
            damage.append(Damage(path, study_data.DAMAGED_ROW, line))
        else:
            person.answers[key] = row


def _is_an_answer(row: Record, item: QuestionnaireItem) -> bool:
    if item.is_scale:
        return row["text"] is None and row["value"] in (None, *map(int, item.answers))
    return row["value"] is None and (not item.answers or row["text"] in (None, *item.answers))
