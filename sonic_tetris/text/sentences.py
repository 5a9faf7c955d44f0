"""Joins whole sentences into one text, and takes the ending off one that goes inside another."""

from sonic_tetris.text.language import _

_FULL_STOPS = ".\u3002"
_QUESTION_MARKS = "?\u00bf\uff1f"
_ENDINGS = (*_FULL_STOPS, *_QUESTION_MARKS, "!", "\uff01")
# Translators: this makes a sentence of a title or a label.
_ENDED = _("{text}.")


def sentences(*parts: str) -> str:
    """Empty parts are left out, and a part that has no ending gets a full stop."""
    return " ".join(p if p.endswith(_ENDINGS) else _ENDED.format(text=p) for p in parts if p)


def without_full_stop(text: str) -> str:
    return text[:-1] if text.endswith(tuple(_FULL_STOPS)) else text


def without_question_marks(text: str) -> str:
    return text.strip(_QUESTION_MARKS)
