"""How to mend a screen reader or voice that does not speak."""

START_SCREEN_READER = "{name} is not running. If you use it, start it, and the game will find it."
NOT_ANSWERING = "{name} does not answer. Restart it."
LIBRARY_MISSING = "{name} needs the Python module {module}. Install the game again."
ALLOW_VOICEOVER = (
    "VoiceOver refuses the game's speech. In VoiceOver Utility, under General, turn on "
    "Allow VoiceOver to be controlled with AppleScript. Then, in System Settings, under "
    "Privacy and Security, Automation, let your terminal control VoiceOver."
)
ADD_WINDOWS_VOICE = "Windows has no working voice. Add one in Settings, under Speech."
ADD_MAC_VOICE = "The Mac has no working voice. Add one in System Settings, under Accessibility."
INSTALL_DISPATCHER = (
    "speech-dispatcher is not running and could not be started. "
    "Install the packages speech-dispatcher and speech-dispatcher-espeak-ng."
)
INSTALL_SYNTHESISER = (
    "speech-dispatcher has no synthesiser. "
    "Install the package speech-dispatcher-espeak-ng, then restart speech-dispatcher."
)
NOBODY_AT_ADDRESS = (
    "Nothing answers at {address}. Start speech-dispatcher there, or unset SPEECHD_ADDRESS."
)
BAD_ADDRESS = (
    "SPEECHD_ADDRESS is {address}, which is not an address. "
    "Set it to unix_socket:PATH or inet_socket:HOST:PORT, or unset it."
)
INSTALL_ESPEAK = "espeak-ng is missing or broken. Install it to have a spare voice."
ESPEAK_HAS_NO_SOUND = "espeak-ng cannot play sound. Connect speakers or headphones."

BRAILLE_NEEDS_READER = "It needs NVDA or JAWS on Windows, or BRLTTY on Linux."
INSTALL_BRLTTY = "BRLTTY's library, libbrlapi, is missing. For braille, install the package brltty."
START_BRLTTY = "BRLTTY is not running. If you use a braille display, start it."
BRLTTY_REFUSES = (
    "BRLTTY refuses the game. Your user must be able to read its key, /etc/brlapi.key, "
    "or BRLAPI_AUTH must name another."
)
NO_BRAILLE_DISPLAY = "BRLTTY is running, but has found no display. Connect one."
