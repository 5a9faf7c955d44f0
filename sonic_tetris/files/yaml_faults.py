"""Says in plain words why a text is not YAML, and on which line the slip most likely is."""

import re
from pathlib import Path

import yaml
from yaml.reader import ReaderError

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.spelling import quoted
from sonic_tetris.words import problems

_NAME = r"[^\W\d][\w -]{0,40}"
_NO_SPACE = re.compile(rf"({_NAME}):(?![\\/])(\S.*)")
_EQUALS = re.compile(rf"({_NAME})=(.*)")
_SECOND_COLON = re.compile(r": .*:( |$)")
_OUT_OF_LINE = ("'<block mapping start>'", "'<block sequence start>'", "'?'", "'-'")

# PyYAML notices these some way on, but also says where the thing began.
_UNCLOSED = {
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
    lines = [line.partition(" #")[0].strip() for line in text.rstrip().split("\n")]
    noticed = min(error.problem_mark.line + 1, len(lines))
    began = min(error.context_mark.line + 1, len(lines)) if error.context_mark else noticed
    if error.context in _UNCLOSED:
        return InputError(_UNCLOSED[error.context], source, began)
    if error.context == "while scanning a simple key":
        return InputError(_no_colon(lines[began - 1]), source, began)
    problem, line = _diagnosed(error.problem or "", lines, noticed)
    return InputError(problem, source, line)


def _diagnosed(complaint: str, lines: list[str], noticed: int) -> tuple[str, int]:
    line = lines[noticed - 1]
    stray_colon = complaint.startswith("mapping values")
    if stray_colon and _SECOND_COLON.search(line):
        return problems.SECOND_COLON, noticed
    if stray_colon or complaint.endswith(_OUT_OF_LINE):
        # A line without a proper colon runs on into the next, and the fault shows only there.
        for number in range(noticed - 1, 0, -1):
            above = lines[number - 1]
            if above and not above.startswith("#"):
                if ": " in above or above.endswith((":", "}", "]")) or above.startswith("-"):
                    break
                return _no_colon(above), number
        return problems.INDENTATION, noticed
    return mistyped_setting(line) or problems.BAD_LINE.format(text=quoted(line)), noticed


def _no_colon(line: str) -> str:
    return mistyped_setting(line) or problems.NO_COLON.format(text=quoted(line))
