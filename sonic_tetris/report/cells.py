"""One raw table, with its numbers and truths read as such. A mistake is placed at its line."""

from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.spelling import quoted
from sonic_tetris.files.text import read_text
from sonic_tetris.study.columns import Column
from sonic_tetris.study.tables import MAX_BYTES, MISSING, Row, read_table
from sonic_tetris.words import report as words

Record = dict[str, Any]
"""A cell is a float, a bool or text, or None where the table has n/a."""

_TRUTHS = {"true": True, "false": False}
_FLAGS = ("held", "caught", "passed", "simulated")
_SIGNED = ("value", "actual")
_LARGEST = 1e12


class Sheet:
    """Making one raises InputError if a cell is not what its column holds."""

    def __init__(
        self, path: Path, columns: Mapping[str, Column], simulated: bool, row: Row | None = None
    ) -> None:
        """With `row`, the file is no table, and that is all that it holds."""
        self._path, self._is_table = path, row is None
        rows = [row] if row else read_table(path, columns)
        readers = [(name, _reader(name, column)) for name, column in columns.items()]
        self.records: list[Record] = []
        for index, cells in enumerate(rows):
            record: Record = {}
            for name, read in readers:
                try:
                    record[name] = None if cells[name] == MISSING else read(cells[name])
                except (KeyError, ValueError):
                    raise self.bad_cell(index, name, cells[name]) from None
            if record["simulated"] is not simulated:
                raise self.error(index, words.MIXED)
            self.records.append(record)

    def require(self, index: int, names: Collection[str]) -> None:
        for name in names:
            if self.records[index][name] is None:
                raise self.bad_cell(index, name, MISSING)

    def expect(self, index: int, name: str, allowed: Collection[object]) -> None:
        if (cell := self.records[index][name]) not in allowed:
            shown = f"{cell:g}" if isinstance(cell, float) else str(cell or MISSING)
            raise self.bad_cell(index, name, shown)

    def bad_cell(self, index: int, column: str, cell: str) -> InputError:
        return self.error(index, words.BAD_CELL.format(column=column, cell=quoted(cell)))

    def error(self, index: int, problem: str) -> InputError:
        """Blank lines hold no record, so the line has to be looked for."""
        try:
            lines = read_text(self._path, MAX_BYTES).splitlines()
            line = [number for number, text in enumerate(lines, 1) if text.strip()][index + 1]
        except (InputError, IndexError):
            line = None
        return InputError(problem, self._path, line if self._is_table else None)


def _reader(name: str, column: Column) -> Callable[[str], object]:
    if not column.unit:
        return _truth if name in _FLAGS else str
    return _number if name in _SIGNED else _amount


def _truth(cell: str) -> bool:
    return _TRUTHS[cell.lower()]


def _number(cell: str) -> float:
    if not abs(value := float(cell)) < _LARGEST:
        raise ValueError
    return value


def _amount(cell: str) -> float:
    if not 0 <= (value := float(cell)) < _LARGEST:
        raise ValueError
    return value
