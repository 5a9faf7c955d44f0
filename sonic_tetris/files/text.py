"""Reads a text file however an editor saved it."""

import codecs
import re
from pathlib import Path

from sonic_tetris.files.errors import InputError
from sonic_tetris.words import problems

# UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_SAMPLE = 4096
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_ODD_SPACE = re.compile("[\t\v\f\u00a0\u2000-\u200a\u202f\u205f\u3000]")


def read_text(path: Path, max_bytes: int) -> str:
    """The file's text, with no byte-order mark and a plain newline at each line's end."""
    return text_of(read_bytes(path, max_bytes), path)


def read_bytes(path: Path, max_bytes: int) -> bytes:
    data = _read_bytes(path, max_bytes + 1)
    if len(data) > max_bytes:
        raise InputError(problems.TOO_LARGE.format(limit=f"{max_bytes:,}"), path)
    return data


def text_of(data: bytes, path: Path) -> str:
    text = _decoded(data)
    if text is None or _is_binary(text):
        raise InputError(problems.NOT_TEXT, path)
    if text.startswith("{\\rtf"):
        raise InputError(problems.RICH_TEXT, path)
    return with_plain_newlines(text.lstrip("\ufeff"))


def with_plain_newlines(text: str) -> str:
    # Windows doubles the carriage return when a program translates line ends twice.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def with_plain_spaces(text: str) -> str:
    """Without the look-alike spaces and unseen marks that come with pasted text."""
    return _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text))


def _read_bytes(path: Path, count: int) -> bytes:
    try:
        # Asked first, because Windows reports opening a folder as a lack of permission.
        if not path.is_dir():
            with path.open("rb") as file:
                return file.read(count)
        problem = problems.IS_FOLDER
    except (FileNotFoundError, NotADirectoryError, ValueError):
        problem = problems.NO_FILE
    except PermissionError:
        problem = problems.NOT_ALLOWED
    except OSError as error:
        problem = problems.UNREADABLE.format(reason=error.strerror)
    raise InputError(problem, path)


def _decoded(data: bytes) -> str | None:
    for encoding in _likely_encodings(data):
        try:
            # Old Windows tools end a file with Ctrl-Z.
            return data.removeprefix(codecs.BOM_UTF8).decode(encoding).removesuffix("\x1a")
        except UnicodeDecodeError:
            continue
    return None


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    # In UTF-16, one byte of every Latin letter is zero.
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if abs(even - odd) > len(sample) / 8:
        return ("utf-16-be" if even > odd else "utf-16-le",)
    return ("utf-8", "cp1252")


def _is_binary(text: str) -> bool:
    """A stray control character is left for the parser, which can name its line."""
    sample = text[:_SAMPLE]
    return "\0" in text or len(_CONTROL.findall(sample)) > 2 + len(sample) / 20
