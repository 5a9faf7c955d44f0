"""The real Orca, on a D-Bus session of its own, and notifications for it to read."""

import json
import tempfile
from pathlib import Path

from tests.services import PATIENCE_S, _answers, _end, _Service, wait_until

_BUS_LAUNCHER = "/usr/libexec/at-spi-bus-launcher"
# Debian's Python has GTK. A popup takes no keys, like a desktop's own notification.
_SYSTEM_PYTHON = "/usr/bin/python3"
_NOTIFY = """
import sys, gi
gi.require_versions({"Atk": "1.0", "Gtk": "3.0"})
from gi.repository import Atk, GLib, Gtk
popup = Gtk.Window(type=Gtk.WindowType.POPUP)
box = Gtk.Box()
box.get_accessible().set_role(Atk.Role.NOTIFICATION)
box.get_accessible().set_name(sys.argv[1])
popup.add(box)
popup.show()
GLib.timeout_add(1000, box.show)
Gtk.main()
"""


def save_orca_voice(data_folder, voice, synthesiser="default"):
    """Write user-settings.conf as Orca's preferences do."""
    profile = {
        "profile": ["Default", "default"],
        "speechServerInfo": [synthesiser, synthesiser],
        "voices": {"default": voice, "uppercase": {}, "hyperlink": {}, "system": {}},
    }
    stored = {"general": {}, "profiles": {"default": profile}, "pronunciations": {}}
    path = Path(data_folder, "orca", "user-settings.conf")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(stored | {"keybindings": {}}))
    return path


class Orca(_Service):
    """It refuses to run beside another of the same user, so these wait for each other."""

    programs = ("orca", "dbus-daemon", "pgrep", _BUS_LAUNCHER, _SYSTEM_PYTHON)

    def __init__(self, speech, desktop, voice=None):
        self._speech, self._desktop, self._voice = speech, desktop, voice
        self._processes = []
        self._lock = None

    def _prepare(self):
        self.env = {
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.folder}/bus",
            "XDG_DATA_HOME": str(self.folder / "data"),
        }
        if self._voice:
            save_orca_voice(self.folder / "data", self._voice)

    def private_env(self):
        others = self._speech.private_env() | self._desktop.env
        return others | super().private_env() | {"GSETTINGS_BACKEND": "memory"}

    def start(self):
        import fcntl  # Not on Windows, where this is skipped.

        self._lock = Path(tempfile.gettempdir(), "sonic-tetris-orca.lock").open("a")  # noqa: SIM115
        fcntl.flock(self._lock, fcntl.LOCK_EX)
        address = self.env["DBUS_SESSION_BUS_ADDRESS"]
        bus = self._run("dbus-daemon", "--session", "--nofork", f"--address={address}")
        self._await(bus, lambda: _answers(self.folder / "bus"))
        launcher = self._run(_BUS_LAUNCHER, "--launch-immediately")
        self._await(launcher, lambda: any(map(_answers, self.folder.glob("at-spi/bus*"))))
        orca = self._run("orca", "--disable", "braille")
        self._await(orca, lambda: self._has_begun("Screen reader on"))

    def stop(self):
        while self._processes:
            _end(self._processes.pop())
        if self._lock:
            self._lock.close()

    def notify(self, text):
        """Show a notification, and wait until Orca is reading it."""
        self._run(_SYSTEM_PYTHON, "-c", _NOTIFY, text)
        wait_until(lambda: self._has_begun(text[:20]), PATIENCE_S, "Orca to read the notification")

    def _has_begun(self, fragment):
        return any(fragment in text for text, _ in self._speech.begun())

    def _run(self, *command):
        self._processes.append(self._launch(*command))
        return self._processes[-1]
