"""The speed and the memory of `simulate --bot --wav`, as a whole command. Needs Linux."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def main() -> None:
    for profile in ("sonic", "sonic-expert"):
        for minutes in (6, 60):
            with tempfile.TemporaryDirectory() as folder:
                wav = Path(folder, "game.wav")
                command = [sys.executable, "-m", "sonic_tetris", "simulate", "--bot", "--wav", wav]
                command += ["--profile", profile, "--until", str(minutes * 60_000)]
                start = time.perf_counter()
                process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
                _, status, usage = os.wait4(process.pid, 0)
                took_s = time.perf_counter() - start
                if status:
                    raise SystemExit("The simulation failed.")
                sound_s = wav.stat().st_size / 4 / 44100
            print(
                f"{profile}, {sound_s / 60:.0f} minutes: {sound_s / took_s:.0f} times real time, "
                f"{usage.ru_maxrss / 1024:.0f} MB at the peak"
            )


if __name__ == "__main__":
    main()
