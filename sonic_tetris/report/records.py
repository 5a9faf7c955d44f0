"""A raw table's rows, with their numbers and truths read as such."""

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
    """Of a row that was read with these columns, and so is known to fit them."""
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
    """Those that are not sound are added to `damage`."""
    kept = []
    for line, row in contents.rows.items():
        if is_valid(each := record(row, columns)):
            kept.append(each)
        else:
            damage.append(Damage(path, study_data.DAMAGED_ROW, line))
    return kept


def _reader(name: str, column: TableColumn) -> Callable[[str], object]:
    return float if column.unit else is_true if name in BOOLEANS else str
