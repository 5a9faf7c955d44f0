"""Tab-separated tables that only ever grow, a whole row at a time."""

import os
import re
import threading
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.spelling import printable
from sonic_tetris.files.text import read_text
from sonic_tetris.files.write import store, store_new, unused
from sonic_tetris.words import stored
from sonic_tetris.words import study as words

MISSING = "n/a"
MAX_BYTES = 256 * 1024 * 1024
_LONGEST_HEADER = 100_000

Row = dict[str, str]

# A spreadsheet or a data frame would take these for a formula, a number, a date or a gap.
_NOT_TEXT = re.compile(
    r"[\W\d_].*|(n/?a|nan|null|none|true|false|inf|infinity)|[a-z]{3,9}\W*\d[\d\W]*", re.IGNORECASE
)


def as_text(typed: str) -> str:
    """What a person wrote, behind an apostrophe if a tool might take it for anything else."""
    text = printable(typed)
    return f"'{text}" if _NOT_TEXT.fullmatch(text) else text


def from_text(cell: str) -> str:
    return cell.removeprefix("'")


class Table:
    """Rows follow the file's own header, so a researcher may add columns to it.

    Making one may raise InputError, and anything may raise OSError.
    """

    def __init__(self, path: Path, columns: Collection[str], simulated: bool) -> None:
        store_new(path, "\t".join(columns) + "\n")
        self._columns, self._simulated = header_of(path, columns), simulated
        self._file = path.open("ab", buffering=0)

    def add(self, row: Mapping[str, object]) -> None:
        row = {**row, "simulated": self._simulated}
        line = ("\t".join(as_cell(row.get(column)) for column in self._columns) + "\n").encode()
        if self._file.write(line) != len(line):
            raise OSError(0, stored.DISK_FULL)

    def secure_soon(self) -> None:
        """Against a power cut. It is not awaited, since a disk can be slower than a game."""
        threading.Thread(target=_sync, args=(os.dup(self._file.fileno()),), daemon=True).start()

    def close(self) -> None:
        with self._file:
            if not self._simulated:
                os.fsync(self._file.fileno())


def header_of(path: Path, needed: Collection[str]) -> list[str]:
    """Of a table that is to grow. Raises InputError if rows could not be added to it."""
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        header = file.readline(_LONGEST_HEADER).removesuffix("\n")
    if "\0" in header:
        raise InputError(words.NOT_UTF8, path)
    return _columns(header, needed, path)


def read_table(path: Path, needed: Collection[str] = ("simulated",)) -> list[Row]:
    """Without a last row that was cut short. Raises InputError for any other damage."""
    if not path.exists():
        return []
    try:
        text = _whole_part(path.read_bytes()).decode() if path.stat().st_size < MAX_BYTES else ""
    except (OSError, UnicodeDecodeError):
        text = ""
    text = text or read_text(path, MAX_BYTES)
    header, *lines = text.removeprefix("\ufeff").splitlines() or [""]
    columns, rows = _columns(header, needed, path), []
    for number, line in enumerate(lines, 2):
        if len(cells := line.split("\t")) == len(columns):
            rows.append(dict(zip(columns, cells, strict=True)))
        elif line.strip():
            raise InputError(words.DAMAGED_TABLE, path, number)
    return rows


def mend(path: Path, aside: Path) -> None:
    """Move what a power cut left of a last row into the folder `aside`."""
    data = path.read_bytes()
    whole = _whole_part(data)
    if whole and whole != data:
        if torn := data[len(whole) :].strip(b"\0"):
            store(unused(aside / f"{path.name}.torn"), torn.decode(errors="replace"))
        with path.open("r+b") as file:
            file.truncate(len(whole))
    if whole and not whole.endswith(b"\n"):
        with path.open("ab") as file:
            file.write(b"\n")


def _columns(header: str, needed: Collection[str], path: Path) -> list[str]:
    columns = header.split("\t")
    if absent := [name for name in needed if name not in columns]:
        raise InputError(words.NO_COLUMN.format(column=absent[0]), path, 1)
    return columns


def _whole_part(data: bytes) -> bytes:
    """A power cut can leave part of a row, or zeros where rows should be. Empty for UTF-16."""
    if b"\0" in data[:4]:
        return b""
    data = data.partition(b"\0")[0]
    if data.endswith((b"\n", b"\r")) or len(lines := data.splitlines()) < 2:
        return data
    # An editor may leave the last row whole, and only without its newline.
    header, last = lines[0].split(b"\t"), lines[-1].lower().split(b"\t")
    is_cut = header[-1] == b"simulated" and last[-1] not in (b"true", b"false")
    return data.removesuffix(lines[-1]) if is_cut or len(last) < len(header) else data


def as_cell(value: object) -> str:
    if value is None or value == "":
        return MISSING
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"  # R takes these for text in lower case.
    return f"{value:.4f}".rstrip("0").rstrip(".") if isinstance(value, float) else str(value)


def _sync(descriptor: int) -> None:
    with suppress(OSError):
        os.fsync(descriptor)
    os.close(descriptor)
