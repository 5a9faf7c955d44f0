"""Reads all that is stored of one participant, for a report or to resume their study."""

from typing import NamedTuple

from sonic_tetris.files.errors import InputError, NewerFormatError
from sonic_tetris.files.spelling import printable
from sonic_tetris.study import columns
from sonic_tetris.study.damage import Damage, damage_of, damage_sentences
from sonic_tetris.study.dataset import Dataset
from sonic_tetris.study.foreign_data import ForeignDataError, reasons_to_exclude
from sonic_tetris.study.game_table import StoredGames, read_games
from sonic_tetris.study.order import Participant
from sonic_tetris.study.plan import EDITED_JSON_ERRORS, StudyPlan, read_plan
from sonic_tetris.study.sitting_file import SittingFile, read_sitting
from sonic_tetris.study.tables import TableContents, header_of, read_contents
from sonic_tetris.text import study_data as words

_ID_COLUMN = {"participant_id": columns.PARTICIPANTS["participant_id"]}


class ParticipantData(NamedTuple):
    """One participant's stored tables and sitting files."""

    games: StoredGames
    answers: TableContents
    breaks: TableContents
    sittings: list[SittingFile]
    damage: list[Damage]
    """In all of those."""


def read_participants(dataset: Dataset) -> tuple[set[str], list[Damage]]:
    """Their IDs. The other cells are the researcher's to edit."""
    contents = read_contents(dataset.participants_table, _ID_COLUMN)
    names = {printable(row["participant_id"]) for row in contents.rows.values()}
    # The rest of a cell that has a line break in it is a line too, but is nobody's row.
    return {name for name in names if name.startswith("sub-")}, contents.damage


def read_participant(dataset: Dataset, plan: StudyPlan, who: Participant) -> ParticipantData:
    """Raises ForeignDataError, or NewerFormatError."""
    sittings, damage = [], []
    for number, path in dataset.sittings(who).items():
        try:
            sittings.append(read_sitting(number, path))
        except NewerFormatError:
            raise
        except InputError as error:
            damage.append(damage_of(error, path))
    answers = read_contents(dataset.answers(who), columns.ANSWERS)
    breaks = read_contents(dataset.breaks(who), columns.BREAKS)
    try:
        games = read_games(dataset, plan, who)
        answered = list(answers.rows.values())
        why = next(reasons_to_exclude(dataset, plan, who, sittings, games, answered), None)
    except InputError:
        raise
    except EDITED_JSON_ERRORS:
        why = words.NOT_COMPARABLE.format(folder=who.folder)
    if why:
        raise ForeignDataError(why, dataset.root / who.folder)
    damage += [*games.damage, *answers.damage, *breaks.damage]
    return ParticipantData(games, answers, breaks, sittings, damage)


def read_to_resume(dataset: Dataset, who: Participant) -> tuple[ParticipantData, list[str]]:
    """Returns their data, and a sentence for each damaged file.

    Raises InputError now, and not when they have begun, if their rows could not be stored.
    """
    growing = {
        dataset.participants_table: columns.PARTICIPANTS,
        dataset.games(who): columns.GAMES,
        dataset.answers(who): columns.ANSWERS,
        dataset.breaks(who): columns.BREAKS,
    }
    for path, table in growing.items():
        if path.is_file():
            header_of(path, table)
    _, damage = read_participants(dataset)
    data = ParticipantData(
        StoredGames([], [], [], 0, []), TableContents({}, []), TableContents({}, []), [], []
    )
    if dataset.design.exists():
        try:
            data = read_participant(dataset, read_plan(dataset), who)
        except ForeignDataError as error:
            raise InputError(words.NOT_RESUMED.format(why=error.problem), error.source) from None
    return data, damage_sentences(damage + data.damage, dataset.root)
