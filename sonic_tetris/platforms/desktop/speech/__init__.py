"""Speech and braille on the desktop, through a screen reader, the system voice or espeak-ng."""
