"""Says in plain words why a text is not YAML, and on which line the slip most likely is."""

import re
from pathlib import Path

import yaml
from yaml.reader import Reader, ReaderError

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.spelling import quoted
from sonic_tetris.files.text import STRAY
from sonic_tetris.text import problems

UNREADABLE = re.compile(f"{STRAY}|{Reader.NON_PRINTABLE.pattern}")

_NAME = r"[^\W\d][\w -]{0,40}"
_NO_SPACE = re.compile(rf"({_NAME}):(?![\\/]|(?<=\d:)\d\d)(\S.*)")
_EQUALS = re.compile(rf"({_NAME})=(.*)")
_SECOND_COLON = re.compile(r": .*:( |$)")
_COMMENT = re.compile(r"(^| )#.*")
_CLOSED_IN_COMMENT = re.compile(r"[^#]*[^\s#]\s+#[^\[{]*[\]}]")
_OPENS_VALUE = re.compile(r"""(-|[^:]*:) +["'\[{]""")
_WORDS_OF_A_TEXT = 4
_OUT_OF_LINE = ("'<block mapping start>'", "'<block sequence start>'", "'?'", "'-'")


def _unclosed() -> dict[str, str]:
    """PyYAML notices these some way on, but also says where the thing began."""
    return {
        "while scanning a quoted scalar": problems.OPEN_QUOTE,
        "while parsing a flow mapping": problems.OPEN_BRACE,
        "while parsing a flow sequence": problems.OPEN_BRACKET,
        "while scanning a double-quoted scalar": problems.BACKSLASH,
    }


def refuse_tab_indents(text: str, source: Path | str) -> None:
    """A tab has no agreed width, so it cannot show nesting. JSON shows that with brackets."""
    if text.lstrip().startswith("{"):
        return
    for number, line in enumerate(text.split("\n"), 1):
        content = line.lstrip()
        if content and content[0] != "#" and "\t" in line[: -len(content)]:
            raise InputError(problems.TAB, source, number)


def unreadable(typed: str, source: Path | str, first_line: int) -> InputError | None:
    """For a stray byte or a control character in `typed`, which is no comment."""
    if not (found := UNREADABLE.search(typed)):
        return None
    problem = problems.NOT_UTF8 if found[0] == STRAY else problems.INVISIBLE
    return InputError(problem, source, first_line + typed.count("\n", 0, found.start()))


def mistyped_setting(text: str) -> str | None:
    """The problem with `name:value` or `name = value`, if `text` starts like either."""
    for pattern, template in ((_NO_SPACE, problems.NO_SPACE), (_EQUALS, problems.EQUALS_SIGN)):
        if found := pattern.match(text):
            return template.format(fix=quoted(f"{found[1].strip()}: {found[2].strip()}"))
    return None


def explained(error: Exception, text: str, source: Path | str, last_line: int) -> InputError:
    """`last_line` is where the last thing that could be read began."""
    if isinstance(error, ReaderError):
        return InputError(problems.INVISIBLE, source, text.count("\n", 0, error.position) + 1)
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return InputError(problems.BACKSLASH, source, last_line)
    typed = text.rstrip().split("\n")
    lines = [_COMMENT.sub("", line).strip() for line in typed]
    noticed = min(error.problem_mark.line + 1, len(lines))
    began = min(error.context_mark.line + 1, len(lines)) if error.context_mark else noticed
    if stray := unreadable("\n".join(lines[:noticed]), source, 1):
        return stray
    if error.context in _unclosed():
        if error.context.startswith("while parsing a flow"):
            for number in range(began, noticed + 1):
                if _CLOSED_IN_COMMENT.match(typed[number - 1]):
                    return InputError(problems.HASH_CUTS, source, number)
        return InputError(_unclosed()[error.context], source, began)
    if error.context == "while scanning a simple key":
        return InputError(_no_colon(lines[began - 1]), source, began)
    complaint = error.problem or ""
    found = _in_text(complaint, typed[:noticed], lines[:noticed])
    problem, line = found or _diagnosed(complaint, lines, noticed)
    return InputError(problem, source, line)


def _in_text(complaint: str, typed: list[str], lines: list[str]) -> tuple[str, int] | None:
    """The slip, if it is punctuation in a sentence. The lines end where it was noticed."""
    noticed = len(lines)
    above = next((at for at in range(noticed - 1, 0, -1) if lines[at - 1]), 0)
    if complaint.endswith("'<scalar>'"):
        # An open quotation mark takes in the lines below it, as far as the next one.
        for number in range(above, 0, -1):
            if opens := _OPENS_VALUE.match(lines[number - 1]):
                mark = opens[0][-1]
                if mark in "\"'" and "".join(lines[number - 1 : noticed - 1]).count(mark) == 1:
                    return problems.OPEN_QUOTE, number
                if mark in "\"'":
                    break
        if _OPENS_VALUE.match(lines[-1]):
            return problems.AFTER_CLOSING, noticed
        for number in range(max(above, 1), noticed):
            if _COMMENT.search(typed[number - 1]) and ": " not in lines[-1]:
                return problems.HASH_CUTS, number
    if above and complaint.startswith("mapping values") and not _SECOND_COLON.search(lines[-1]):
        words = lines[above - 1].rpartition(": ")[2].split()
        if len(words) >= _WORDS_OF_A_TEXT and not mistyped_setting(lines[above - 1]):
            return problems.COLON_IN_TEXT, noticed
    return None


def _diagnosed(complaint: str, lines: list[str], noticed: int) -> tuple[str, int]:
    line = lines[noticed - 1]
    if line.startswith("```"):
        return problems.CODE_FENCE, noticed
    stray_colon = complaint.startswith("mapping values")
    if stray_colon and _SECOND_COLON.search(line):
        return problems.SECOND_COLON, noticed
    if stray_colon or complaint.endswith(_OUT_OF_LINE):
        # A line without a proper colon runs on into the next, and the fault shows only there.
        for number in range(noticed - 1, 0, -1):
            above = lines[number - 1]
            if above:
                if ": " in above or above.endswith((":", "}", "]")) or above.startswith("-"):
                    break
                return _no_colon(above), number
        return problems.INDENTATION, noticed
    return mistyped_setting(line) or problems.BAD_LINE.format(text=quoted(line)), noticed


def _no_colon(line: str) -> str:
    return mistyped_setting(line) or problems.NO_COLON.format(text=quoted(line))
