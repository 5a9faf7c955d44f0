"""The error that bad input raises."""

from pathlib import Path

from sonic_tetris.text import problems


class InputError(ValueError):
    """Something a user wrote or asked for cannot be used.

    `problem` is whole sentences: what is wrong, and how to mend it.
    """

    def __init__(self, problem: str, source: Path | str | None = None, line: int | None = None):
        super().__init__(problem, source, line)
        self.problem = problem
        self.source = source
        self.line = line

    def __str__(self) -> str:
        return self._placed(self.source)

    @property
    def spoken(self) -> str:
        """The message without the file's folders, which are tedious to hear."""
        return self._placed(self.source.name if isinstance(self.source, Path) else self.source)

    def _placed(self, source: Path | str | None) -> str:
        if source is None:
            return self.problem
        form = problems.IN_FILE if self.line is None else problems.AT_LINE
        return form.format(file=source, line=self.line, problem=self.problem)


class NewerFormatError(InputError):
    """A later version of the game wrote the file, so it is not damaged, and must be left alone."""
