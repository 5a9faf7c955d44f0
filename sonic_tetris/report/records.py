"""Converts a table's rows of text into records of numbers, booleans and text."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from sonic_tetris.study.columns import BOOLEANS, MISSING, TableColumn
from sonic_tetris.study.damage import Damage
from sonic_tetris.study.table_layout import Row
from sonic_tetris.study.tables import TableContents, is_true
from sonic_tetris.text import study_data

Record = dict[str, Any]
"""A cell is a float, a bool or text, or None where the table has n/a."""


def record(row: Row, columns: Mapping[str, TableColumn]) -> Record:
    """The row must have been read with these columns, so that it is known to fit them."""
    return {
        name: None if row[name] == MISSING else _reader(name, column)(row[name])
        for name, column in columns.items()
    }


def valid_records(
    path: Path,
    contents: TableContents,
    columns: Mapping[str, TableColumn],
    is_valid: Callable[[Record], bool],
    damage: list[Damage],
) -> list[Record]:
    """The rows that are not valid are added to `damage`."""
    kept = []
    for line, row in contents.rows.items():
        if is_valid(each := record(row, columns)):
            kept.append(each)
        else:
            damage.append(Damage(path, study_data.DAMAGED_ROW, line))
    return kept


def _reader(name: str, column: TableColumn) -> Callable[[str], object]:
    return float if column.unit else is_true if name in BOOLEANS else str
