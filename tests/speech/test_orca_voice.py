"""Orca's settings, and the choice of a voice among synthesisers that cannot be installed here."""

import json

import pytest

from sonic_tetris.platforms.desktop.speech import dispatcher
from sonic_tetris.platforms.desktop.speech.orca import OrcaVoice, read_orca_voice
from sonic_tetris.platforms.desktop.speech.ssip import Voice
from tests.orca import save_orca_voice


def test_the_profile_that_orca_starts_with_is_read_from_the_home_folder(tmp_path):
    path = save_orca_voice(tmp_path / ".local/share", {"rate": 10})
    stored = json.loads(path.read_text())
    stored["general"]["startingProfile"] = ["Fast", "fast"]
    stored["profiles"]["fast"] = {"voices": {"default": {"rate": 100, "gain": None}}}
    path.write_text(json.dumps(stored))
    assert read_orca_voice({"HOME": str(tmp_path)}) == OrcaVoice(rate=100, pitch=10, volume=100)


@pytest.mark.parametrize(
    "voice", [{}, {"established": False}, {"rate": "fast"}, {"family": 3}, [], None]
)
def test_a_voice_that_was_never_chosen_or_is_spoilt_is_none(tmp_path, voice):
    save_orca_voice(tmp_path, voice)
    assert read_orca_voice({"XDG_DATA_HOME": str(tmp_path)}) is None


@pytest.mark.parametrize("content", [b"", b"[]", b"\xff{", b"[" * 100_000], ids=range(4))
def test_a_spoilt_file_is_none(tmp_path, content):
    save_orca_voice(tmp_path, {}).write_bytes(content)
    assert read_orca_voice({"XDG_DATA_HOME": str(tmp_path)}) is None


class Daemon:
    def __init__(self):
        self.settings = {"LANGUAGE": "fi", "RATE": 0, "VOLUME": 100, "OUTPUT_MODULE": "finnish"}
        self.installed = {
            "finnish": [Voice("Satu", "fi")],
            "espeak-ng": [],
            "rhvoice": [Voice("Anna", "ru"), Voice("Slt", "en-US")],
        }
        self.get, self.set = self.settings.get, self.settings.__setitem__

    def synthesisers(self):
        return list(self.installed)

    def voices(self):
        return self.installed[self.settings["OUTPUT_MODULE"]]


@pytest.mark.parametrize(
    ("orcas", "used"),
    [
        (("rhvoice", "Slt", "en"), ("rhvoice", "Slt")),
        (("rhvoice", "Anna", "ru"), ("rhvoice", None)),
        (("finnish", "Satu", "fi"), ("espeak-ng", None)),
        (("removed", "Tom", "en"), ("espeak-ng", None)),
    ],
)
def test_the_nearest_english_voice_is_used(monkeypatch, tmp_path, orcas, used):
    synthesiser, name, language = orcas
    save_orca_voice(tmp_path, {"family": {"name": name, "lang": language}}, synthesiser)
    daemon = Daemon()
    monkeypatch.setattr(dispatcher, "SpeechDispatcher", lambda _: daemon)
    dispatcher.Dispatcher({"XDG_DATA_HOME": str(tmp_path)})
    assert (daemon.get("OUTPUT_MODULE"), daemon.get("SYNTHESIS_VOICE")) == used
    assert daemon.get("LANGUAGE") == "en"
