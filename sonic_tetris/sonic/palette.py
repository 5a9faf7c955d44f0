"""The sound palette, read from sounds/palette.yaml."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

import yaml

from sonic_tetris.core.board import STANDARD
from sonic_tetris.files.places import shipped
from sonic_tetris.profile.model import Sound
from sonic_tetris.sonic.phrase import REST_MS, Note, Phrase

HIGHEST_HZ = 5000
_HEADROOM = 1.6

Shape = tuple[tuple[float, float], ...]


def amplitude(db: float) -> float:
    return math.pow(10, db / 20)


class Scale(NamedTuple):
    """Pitch is height, in equal steps. The defaults give a whole tone a row."""

    floor_hz: int = Sound.floor_hz
    top_hz: int = Sound.top_hz
    rows: int = STANDARD.visible

    def hz(self, row: int) -> float:
        step = math.pow(self.top_hz / self.floor_hz, 1 / self.rows)
        return min(self.floor_hz * math.pow(step, row), HIGHEST_HZ)

    def within_reach(self, hz: float) -> float:
        """A fixed pitch comes down by octaves for a player who has lowered the top."""
        while hz > self.top_hz * _HEADROOM:
            hz /= 2
        return hz


class TimbreLayer(NamedTuple):
    """One layer of an instrument: `harmonics` or `noise`. `gain` is for a wave whose RMS is 1."""

    harmonics: tuple[float, ...]
    noise: tuple[int, ...]
    ratio: float
    shape: Shape
    gain: float


class Motif(NamedTuple):
    """A fixed pattern of notes with one meaning, such as the knock of a wall."""

    means: str
    notes: tuple[tuple[int, str, float | str, int, float], ...]
    slots: bool


@dataclass(frozen=True)
class Palette:
    """Every instrument, motif and level that the sounds are made from."""

    shape_row: int
    space: dict[str, float]
    level_dbfs: float
    voice_db: float
    whisper_db: float
    rough_db: float
    instruments: dict[str, tuple[TimbreLayer, ...]]
    instrument_means: dict[str, str]
    motifs: dict[str, Motif]
    bed: dict[str, dict[str, float]]
    bed_means: dict[str, str]

    def motif(
        self, name: str, gap_ms: int, scale: Scale, column: float | None = None, row: int = 0
    ) -> Phrase:
        motif = self.motifs[name]
        unit_ms, rest_ms = (gap_ms, REST_MS) if motif.slots else (1, 0)
        notes = tuple(
            Note(
                at * unit_ms,
                length * unit_ms - rest_ms,
                source,
                scale.hz(row) if hz == "here" else scale.within_reach(float(hz)),
                db,
                column,
            )
            for at, source, hz, length, db in motif.notes
        )
        end_ms = max(note.at_ms + note.length_ms for note in notes)
        return Phrase(notes, max(end_ms + REST_MS, gap_ms))


def sound_data(name: str) -> dict[str, Any]:
    text = (shipped("sounds") / name).read_text(encoding="utf-8")
    return dict(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


@cache
def palette() -> Palette:
    data = sound_data("palette.yaml")
    shapes = {name: tuple(map(tuple, points)) for name, points in data.pop("shapes").items()}
    data["instruments"] = {
        name: instrument(layers, shapes) for name, layers in data["instruments"].items()
    }
    data["motifs"] = {
        name: Motif(motif["means"], tuple(map(tuple, motif["notes"])), motif.get("slots", False))
        for name, motif in data["motifs"].items()
    }
    return Palette(**data)


def instrument(rows: list[dict[str, Any]], shapes: dict[str, Shape]) -> tuple[TimbreLayer, ...]:
    layers = [
        TimbreLayer(
            tuple(row.get("harmonics", ())),
            tuple(row.get("noise", ())),
            row.get("ratio", 1.0),
            shapes[row["shape"]],
            amplitude(row.get("db", 0)),
        )
        for row in rows
    ]
    rms = math.sqrt(sum(layer.gain**2 * _mean_square(layer.shape) for layer in layers))
    return tuple(layer._replace(gain=layer.gain / rms) for layer in layers)


def _mean_square(shape: Shape) -> float:
    return sum((x1 - x0) * (a * a + a * b + b * b) / 3 for (x0, a), (x1, b) in pairwise(shape))
