"""Reads a text file that was saved as UTF-8 or UTF-16."""

import json
import re
from pathlib import Path

from sonic_tetris.files.errors import InputError
from sonic_tetris.text import problems

STRAY = "\ufffd"
"""Stands for a byte that could not be read. An editor that met one writes this character too."""

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_SAMPLE = 4096
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_ODD_SPACE = re.compile("[\t\v\f\u00a0\u2000-\u200a\u202f\u205f\u3000]")


def read_text(path: Path, max_bytes: int) -> str:
    """The file's text, with no byte-order mark and a plain newline at each line's end.

    A stray byte is left in as `STRAY`, since only the parser knows whether it is in a comment.
    """
    return text_of(read_bytes(path, max_bytes), path)


def read_bytes(path: Path, max_bytes: int) -> bytes:
    try:
        # Asked first, because Windows reports opening a folder as a lack of permission.
        if path.is_dir():
            raise IsADirectoryError
        with path.open("rb") as file:
            if len(data := file.read(max_bytes + 1)) <= max_bytes:
                return data
        problem = problems.TOO_LARGE(max_bytes)
    except IsADirectoryError:
        problem = problems.IS_FOLDER
    except (FileNotFoundError, NotADirectoryError, ValueError):
        problem = problems.NO_FILE
    except PermissionError:
        problem = problems.NOT_ALLOWED
    except OSError as error:
        problem = problems.UNREADABLE.format(reason=error.strerror)
    raise InputError(problem, path)


def decoded(data: bytes) -> str:
    """Never raises. Without a byte-order mark, and with `STRAY` for what could not be read."""
    return data.decode(json.detect_encoding(data), "replace")


def text_of(data: bytes, path: Path) -> str:
    text = decoded(data)
    if _is_binary(text):
        raise InputError(problems.NOT_TEXT, path)
    if text.startswith("{\\rtf"):
        raise InputError(problems.RICH_TEXT, path)
    # Old Windows tools end a file with Ctrl-Z.
    return with_plain_newlines(text.lstrip("\ufeff").removesuffix("\x1a"))


def refuse_stray_bytes(text: str, source: Path | str, first_line: int = 1) -> None:
    """For a text with no comments in it, which starts on `first_line` of its file."""
    if (at := text.find(STRAY)) >= 0:
        raise InputError(problems.NOT_UTF8, source, first_line + text.count("\n", 0, at))


def with_plain_newlines(text: str) -> str:
    # Windows doubles the carriage return when a program translates line ends twice.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def with_plain_spaces(text: str) -> str:
    """Without the look-alike spaces and unseen marks that come with pasted text."""
    return _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text))


def _is_binary(text: str) -> bool:
    """A stray control character is left for the parser, which can name its line."""
    sample = text[:_SAMPLE]
    return len(_CONTROL.findall(sample)) > 2 + len(sample) / 20
