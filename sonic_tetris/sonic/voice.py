"""Turns text into phrases: by the game's own recorded voice, or booked for the screen reader."""

import json
import math
import re
import wave
from functools import cache

from sonic_tetris.files.places import shipped
from sonic_tetris.sonic.palette import palette
from sonic_tetris.sonic.phrase import REST_MS, Clip, Note, Phrase
from sonic_tetris.text.in_play import HUNDRED, PIECES, SHORT, WHISPERED

RATES = (175, 240, 300, 375, 449)
NOTICE_RATE = RATES[0]
CLIP_HZ = 22050
CLIP_RMS = 0.1

_NUMBERS = (*range(20), *range(20, 100, 10))
_COMMA_WORDS = 0.4
_READER_START_MS = 120


def vocabulary() -> dict[str, set[str]]:
    """The fragments that each of the two recorded voices needs."""

    def fragments(forms: dict[str, str]) -> set[str]:
        parts = (part for form in forms.values() for part in re.split(r"\{\w+\}|,", form))
        return {part.strip() for part in parts if part.strip()} | set(PIECES.values())

    numbers = {*map(str, _NUMBERS), HUNDRED}
    return {"plain": fragments(SHORT) | numbers, "whisper": fragments(WHISPERED)}


def recorded(
    text: str, rate: int, column: float | None = None, whisper: bool = False
) -> Phrase | None:
    """At the nearest recorded rate. None if a word of `text` was never recorded."""
    rate = min(RATES, key=lambda known: abs(known - rate))
    clips = _index()[str(rate)]["whisper" if whisper else "plain"]
    db = palette().whisper_db if whisper else palette().voice_db
    notes: list[Note] = []
    at_ms = 0
    for clause in [text] if text in clips else text.split(", "):
        words = _numbers_split(clause.split(" "))
        at_ms += round(_COMMA_WORDS * 60000 / rate) if notes else 0
        while words:
            count = next((n for n in range(len(words), 0, -1) if " ".join(words[:n]) in clips), 0)
            if not count:
                return None
            clip = Clip(rate, *clips[" ".join(words[:count])])
            length_ms = math.ceil(clip.frames * 1000 / CLIP_HZ)
            notes.append(Note(at_ms, length_ms, clip, db=db, column=column))
            at_ms += length_ms + REST_MS
            words = words[count:]
    return Phrase(tuple(notes), at_ms, text)


def by_reader(text: str, rate: int) -> Phrase:
    """Screen readers do not say when they have finished, so the length is an estimate."""
    # A number takes about a word for each digit: 1250 is "one thousand two hundred fifty".
    words = sum(sum(map(str.isdigit, word)) or 1 for word in text.split())
    pauses = len(re.findall(r"[,.:;] ", text))
    length_ms = _READER_START_MS + round((words + pauses * _COMMA_WORDS) * 60000 / rate)
    return Phrase((), length_ms, text, by_reader=True)


@cache
def reel(rate: int) -> bytes:
    """All the clips of one rate, as 16-bit samples."""
    with wave.open(str(shipped("sounds") / "voice" / f"{rate}.wav")) as wav:
        return bytes(wav.readframes(wav.getnframes()))


@cache
def _index() -> dict[str, dict[str, dict[str, list[int]]]]:
    return dict(json.loads((shipped("sounds") / "voice" / "index.json").read_bytes()))


def _numbers_split(words: list[str]) -> list[str]:
    """23 is said as 20 and 3, and 150 as 1, hundred and 50."""
    split = []
    for word in words:
        if re.fullmatch(r"[1-9]\d\d", word):
            rest = [str(int(word) % 100)] if word[1:] != "00" else []
            split += [word[0], HUNDRED, *_numbers_split(rest)]
        else:
            split += [f"{word[0]}0", word[1]] if re.fullmatch(r"[2-9][1-9]", word) else [word]
    return split
