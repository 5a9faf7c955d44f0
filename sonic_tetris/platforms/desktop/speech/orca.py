"""Reads the voice that the player has chosen in Orca, on speech-dispatcher's scales.

Orca has no way to be handed a text, so the game speaks beside it and copies its voice.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple


class OrcaVoice(NamedTuple):
    """The settings of the player's voice in Orca."""

    rate: int
    pitch: int
    volume: int
    synthesiser: str = ""
    name: str = ""
    language: str = ""


def read_orca_voice(environ: Mapping[str, str]) -> OrcaVoice | None:
    """Of the profile that Orca starts with. None if no voice was ever chosen, or can be read."""
    data = environ.get("XDG_DATA_HOME") or Path(environ.get("HOME") or Path.home(), ".local/share")
    try:
        stored = json.loads(Path(data, "orca", "user-settings.conf").read_bytes())
        profile = stored["general"].get("startingProfile", ["Default", "default"])[1]
        return _voice(stored["general"] | stored["profiles"].get(profile, {}))
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


def _voice(settings: dict[str, Any]) -> OrcaVoice | None:
    voice = {
        key: value for key, value in settings["voices"]["default"].items() if value is not None
    }
    if not voice.keys() & {"rate", "average-pitch", "gain", "family"}:
        return None
    family = voice.get("family", {})
    # The defaults and the scales are those of Orca's speechdispatcherfactory.py.
    return OrcaVoice(
        rate=int(2 * max(0, min(99, voice.get("rate", 50))) - 98),
        pitch=int(20 * max(0, min(9, voice.get("average-pitch", 5))) - 90),
        volume=int(15 * max(0, min(9, voice.get("gain", 10))) - 35),
        synthesiser=str((settings.get("speechServerInfo") or ["", ""])[1]),
        name=str(family.get("name") or ""),
        language="-".join(filter(None, (family.get("lang"), family.get("dialect")))),
    )
