"""What the command line says."""

BAD_UNTIL = "The time to stop at must be a whole number of milliseconds, from 0 to {most}."
BAD_SEED = "The seed must be a whole number from 0 to {most}."
BAD_SPEED = "The speed must be a number from {least} to {most}, such as 2 or 0.5."
BAD_LEVEL = "The level must be a whole number from 1 to {most}."
UNKNOWN_MODE = "There is no mode called {name!r}. The modes are: {modes}."
NOT_WHOLE = "{typed!r} is not a whole number. Use digits only, such as 60000"
CANNOT_WRITE = "This file cannot be written: {why}. Check that its folder exists and has room."
SAME_FILE = (
    "This file is named twice, and would be overwritten. Choose another name for the output."
)
WAV_TOO_LONG = "A WAV file holds at most 6 hours. Stop the game sooner."
USAGE = "{problem}. For help, run: {command} --help"

DIGEST_DIFFERS = (
    "This replay does not end as it did when it was recorded. "
    "It has been changed or damaged. Use another copy."
)

PROFILE_LINE = "{name}: {description}"
OWN_PROFILE_LINE = "{name}, your own: {description}"
BROKEN_PROFILE_LINE = "{name}, which cannot be used: {problem}"
PROFILES_FOLDER = "Put your own profiles in {folder}"
SHIPPED_FOLDER = "The shipped ones, to copy from, are in {folder}"
PROFILE_OK = "The profile {name} is fine."

DOCTOR_VERSIONS = "Sonic Tetris {version}, Python {python}, on {system}."
DOCTOR_SOUND = "Sound: works, through {driver}, with a buffer of {ms} milliseconds."
DOCTOR_NO_SOUND = "Sound: not working. {advice}"
DOCTOR_WINDOW = "Window: works, through {driver}."
DOCTOR_NO_WINDOW = "Window: not working. {advice}"
DOCTOR_STAND_IN = "{variable} is set to {driver}, which reaches no real device. Unset it."
DOCTOR_SPEECH = "Speech: the game will use {name}."
DOCTOR_NO_SPEECH = "Speech: nothing here can speak, so menus would only be shown and printed."
DOCTOR_OUTPUT = "{name}: works."
DOCTOR_NO_OUTPUT = "{name}: not working. {advice}"
DOCTOR_BRLTTY = "Braille: works, through BRLTTY, on {cells} cells."
DOCTOR_READER_BRAILLE = (
    "Braille: goes to {name}, which does not say whether it has a display. "
    "The setting braille.cells says that it has {cells} cells."
)
DOCTOR_NO_BRAILLE = "Braille: none. {advice}"
DOCTOR_BRAILLE_GAME = "The display shows the game, menus and answers."
DOCTOR_BRAILLE_TEXT = "The display shows what is said. The braille profile puts the game there too."
DOCTOR_PROFILE = "Profile: {name}."
DOCTOR_FOLDERS = "Settings are in {config}, and replays in {replays}"
DOCTOR_READY = "Everything that the game needs is working."
DOCTOR_NOT_READY = "Something that the game needs is not working. See the lines above."
