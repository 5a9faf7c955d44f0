"""The JSON files that describe a dataset's tables, which BIDS calls sidecars."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.text import read_text
from sonic_tetris.files.write import store
from sonic_tetris.study import columns
from sonic_tetris.text import study as study_words
from sonic_tetris.text import study_data as words

DICTIONARIES = {
    "participants.json": (None, columns.PARTICIPANTS),
    "task-play_events.json": ("play", columns.EVENTS),
    "task-play_beh.json": ("play", columns.PIECES),
    "task-games_beh.json": ("games", columns.GAMES),
    "task-answers_beh.json": ("answers", columns.ANSWERS),
    "task-breaks_beh.json": ("breaks", columns.BREAKS),
}
"""By the file's name, its BIDS task and the columns that it describes."""

_MAX_BYTES = 1024 * 1024


def dictionary(
    task: str | None, table: Mapping[str, columns.TableColumn], simulated: bool
) -> dict[str, Any]:
    about: dict[str, Any] = {"TaskName": task, "TaskDescription": words.TASKS[task]} if task else {}
    about |= {name: column.as_bids() for name, column in table.items()}
    if simulated:
        about["simulated"]["Description"] += f" {study_words.SIMULATED}"
    return _without_run(about)


def upgrade_dictionaries(root: Path) -> None:
    """Those of format 1 have a key `run`. Whatever a researcher added stays. May raise OSError."""
    for name in DICTIONARIES:
        try:
            about = json.loads(read_text(root / name, _MAX_BYTES))
        except (InputError, RecursionError, ValueError):
            continue  # The game itself needs no dictionary, so one that it cannot read is left.
        if isinstance(about, dict) and "run" in about:
            store(root / name, json.dumps(_without_run(about), indent=1) + "\n")


def _without_run(about: dict[str, Any]) -> dict[str, Any]:
    """pybids takes a key `run` for the run in a file's name, and refuses the whole dataset."""
    if "run" not in about:
        return about
    task = words.WITH_RUN.format(task=about.get("TaskDescription", ""))
    return {key: value for key, value in about.items() if key != "run"} | {"TaskDescription": task}
