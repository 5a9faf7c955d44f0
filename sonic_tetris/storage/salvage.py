"""Reads what is left of a JSON file that no longer parses.

The game writes its small files with one entry a line, indented by one space for each level. So a
line can be understood alone, and a spoilt one costs only its own entry.
"""

import json
from contextlib import suppress
from typing import Any

from sonic_tetris.files.text import STRAY

_CLOSING = {"{": "}", "[": "]"}


def salvage(text: str, deepest: int) -> dict[str, Any]:
    whole: dict[str, Any] = {}
    parents: list[dict[str, Any] | list[Any]] = [whole]
    for line in text.split("\n"):
        depth, entry = len(line) - len(line.lstrip(" ")), line.strip().removesuffix(",")
        if entry in _CLOSING.values():
            del parents[max(depth, 1) :]
        if not (entry and 0 < depth <= min(len(parents), deepest)) or STRAY in entry:
            continue
        parent, closing = parents[depth - 1], _CLOSING.get(entry[-1], "")
        with suppress(ValueError, RecursionError):
            if isinstance(parent, dict):
                ((name, value),) = json.loads(f"{{{entry}{closing}}}").items()
                parent[name] = value
            else:
                parent.append(value := json.loads(entry + closing))
            parents[depth:] = [value] if closing else []
    return whole
