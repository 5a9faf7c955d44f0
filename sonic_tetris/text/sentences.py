"""Joins whole sentences into one text."""


def sentences(*parts: str) -> str:
    """Empty parts are left out, and a part that has no ending gets a full stop."""
    return " ".join(p if p.endswith((".", "?", "!")) else f"{p}." for p in parts if p)
