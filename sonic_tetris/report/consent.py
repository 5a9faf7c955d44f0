"""Whose data may be used: the last answer that they gave to a consent decides."""

from sonic_tetris.study.columns import MISSING
from sonic_tetris.study.course import CONSENT, REFUSED
from sonic_tetris.study.dataset import Dataset
from sonic_tetris.study.layout import Row
from sonic_tetris.study.progress import ParticipantData
from sonic_tetris.text import report as words


def why_not_consented(dataset: Dataset, progress: ParticipantData) -> str | None:
    answers, given = progress.answers, _consents(progress)
    if given and given[-1]["text"] == REFUSED:
        return words.REFUSED
    # A refusal is the last row of its table, and the only row of its sitting.
    last_line = max(answers.rows, default=0)
    ends_in_damage = any(line is None or line > last_line for _, _, line in answers.damage)
    rows = [*answers.rows.values(), *progress.breaks.rows.values(), *progress.games.rows]
    last_sitting = str(max((sitting.number for sitting in progress.sittings), default=0))
    did_nothing_else = all(row["sitting"] != last_sitting for row in rows)
    if ends_in_damage and did_nothing_else and _has_other_wording(dataset, progress):
        return words.MAY_HAVE_REFUSED
    return None


def refusal_would_be_unrecorded(dataset: Dataset, progress: ParticipantData) -> bool:
    """Format 1 stored nothing for someone who came back to a reworded consent and said no."""
    is_format_1 = not any(sitting.design for sitting in progress.sittings)
    return is_format_1 and _has_other_wording(dataset, progress)


def _consents(progress: ParticipantData) -> list[Row]:
    rows = progress.answers.rows.values()
    return [row for row in rows if (row["block"], row["questionnaire"]) == (MISSING, CONSENT)]


def _has_other_wording(dataset: Dataset, progress: ParticipantData) -> bool:
    wordings = {path.stem for path in dataset.design.parent.glob(f"{CONSENT}-*.txt")}
    return len(wordings) > 1 and bool(wordings - {row["item"] for row in _consents(progress)})
