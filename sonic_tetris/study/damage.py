"""Damage that was found in a study's files, and the sentences that describe it."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.spelling import printable
from sonic_tetris.text import problems
from sonic_tetris.text import study_data as words

_MOST_LINES = 10


class Damage(NamedTuple):
    """One problem in a file, with its line if that is known."""

    path: Path
    problem: str
    line: int | None = None


def damage_of(error: InputError, path: Path) -> Damage:
    return Damage(path, error.problem, error.line)


def damage_sentences(damage: Iterable[Damage], root: Path) -> list[str]:
    """One sentence for each problem in each file."""
    places: dict[tuple[Path, str], set[int]] = {}
    for path, problem, line in damage:
        places.setdefault((path, problem), set()).update([line] if line else [])
    sentences = []
    for (path, problem), lines in places.items():
        form = words.AT_LINES.template(len(lines)) if lines else problems.IN_FILE
        sentences.append(
            (words.AT_MANY_LINES if len(lines) > _MOST_LINES else form).format(
                file=printable(path.relative_to(root).as_posix()),
                lines=", ".join(map(str, sorted(lines)[:_MOST_LINES])),
                more=len(lines) - _MOST_LINES,
                problem=problem,
            )
        )
    return sentences
