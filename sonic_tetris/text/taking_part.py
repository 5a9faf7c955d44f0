"""What a participant in a study hears and reads, besides the protocol's own texts."""

WELCOME = "Sonic Tetris. F1 helps, and Escape lets you stop."
WELCOME_BACK = "Welcome back. The study goes on from where it stopped."
NO_SOUND = "No sound device could be opened: {why}. Games that need sound will wait for one."
FIXED = "Settings cannot be changed during a study."

HOW = {
    "keys": "On this page, Up and Down move, and Enter chooses.",
    "controller": "On this page, the pad moves, and A chooses.",
    "switches": "Press your switch when you hear what you want.",
    "pointer": "Click or touch what you want.",
}
HELP = (
    "You are in: {title}. Up and Down, or {up} and {down}, move, and Enter chooses. Escape pauses, "
    "and lets you stop the study. Control silences speech, and {repeat} repeats it."
)
GO_ON = "Go on"
BY_SENTENCE = "Read it a sentence at a time"
SENTENCES = "A sentence at a time. Up and Down move, and Escape goes back"
LEAVE = "Pause or stop"

CHECK_FIRST = "First, make the sound and the picture suit you."
CHECK_HELP = "You are in: Your own settings, {title}. {back} lets you stop the study."
SCANNING_ON = "Scanning is on. Press your switch when you hear what you want."
SCAN = "Do you want to go on with the scan?"
KEEP_SCAN = "Yes, I use a switch"
STOP_SCAN = "No, stop the scan"
MOTION = "Motion on the screen"
MOTION_TEXT = "With reduced motion, nothing sparks or shakes."
MOTIONS = {True: "Reduced motion", False: "Full motion"}
SAVED_BY = "This computer has settings that {player} saved, for {groups}. Are they yours?"
GROUPS = {
    "volume": "the audio buffer",
    "ears": "the width of the sound",
    "pitch": "the pitch",
    "screen-reader": "the screen reader",
    "voice": "the game's voice",
    "keys": "the keys",
    "steady-hands": "steady hands",
    "window": "the window",
    "braille": "braille",
    "switches": "switches",
}
LEAVE_SAVED = "No, go on without them"
TAKE_SAVED = "Yes, use them"
NO_SWITCH_GAMES = (
    "The scan works these pages, but this study's games cannot be played by switch. "
    "Please tell the researcher."
)

CONSENT = "Consent"
AGREE = "I agree to take part"
DECLINE = "I do not agree"
SURE = "Do you agree to take part?"
NOT_YET = "No, go back"
SURELY = "Yes, I agree"

REST = "Break"
REST_FOR = "Please rest for at least {time}. You will be told when you can go on."
HOW_LONG = "Ask how long is left"
TIME_LEFT = "{time} left."
REST_FREELY = "Rest for as long as you like, and go on when you are ready."
REST_OVER = "The break is over. Go on when you are ready."

QUESTION = "Question {number} of {count}"
ONE_QUESTION = "A question"
SCALE = "From {low}, to {high}."
SCALE_END = "{value}, {name}"
SCALE_HOW = "You can type the number."
NO_ANSWER = "No answer yet"
NOT_ON_THE_SCALE = "{typed} is not on the scale."
SKIP = "Skip this question"
SKIPPED = "Skipped."
ANSWERED = "Saved: {answer}."
SAVED = "Saved."
TYPE_HOW = {
    "keys": "Type your answer, then press Enter. Backspace deletes, and Up reads it all back. "
    "Down gives this page a sentence at a time. To skip, press Enter twice.",
    "controller": "Select steps through the letters, and the right trigger chooses. A saves. "
    "To skip, press A twice.",
    **dict.fromkeys(("switches", "pointer"), "Choose letters and then Save, or choose Skip."),
}
PAGE_HELP = "You are in: {title}. Escape pauses, and lets you stop the study."
NOTHING_TYPED = "Nothing is typed."
AGAIN_TO_SKIP = "Nothing is typed. Press again to skip this question."
ANSWER_FULL = "That is as long as an answer can be."
SAVE = "Save"
SPACE = "Space"

GAME = "Part {part} of {parts}. {kind}, game {number} of {count}"
OPEN_GAME = "Part {part} of {parts}. {kind}, game {number}"
PRESENTED = {
    "visual": "This game is shown. It makes no sound and says nothing, even while it is paused.",
    "sonic": "This game is heard, and is not shown.",
    "both": "This game is both shown and heard.",
}
ENDS_BY_PIECES = "It ends after {pieces}."
ENDS_BY_TIME = "It ends after {time}."
ENDS_BY_EITHER = "It ends after {pieces}, or {time}."
PIECES = ("1 piece", "{count} pieces")
KEYS_UNDER_F1 = "F1 lists its keys."
START = "Start the game"
THE_KEYS = "The game's keys"
KEYS_HELP = "You are in the list of the game's keys. Escape goes back"
PAUSE_LINE = "Pause: Escape. From there, Down and then Enter stops the study"
NEEDS_SOUND = (
    "This game needs sound, and there is no sound device. Plug in headphones or speakers, and "
    "it will be found."
)
GET_READY = "Get ready"
LISTEN = "Listen"
NOT_SHOWN = "This game is not shown. Escape pauses it."
GAME_OVER = "That game is over"
OVER_HOW = {
    "keys": "Let go of the keys for a second, then press Enter to go on.",
    "controller": "Let go of the buttons for a second, then press A to go on.",
    **dict.fromkeys(("switches", "pointer"), "Wait for a second, then choose Go on."),
}

PAUSED = "Paused"
STOPPING = "You can stop at any time, and need give no reason."
CARRY_ON = "Carry on"
STOP = "Stop the study"

STOPPED = "Stopped. What you did is kept, and the same command goes on from there."
REFUSED = (
    "You did not agree, so the study has ended. That is noted, and what you did before is left "
    "out of the results. To have it deleted, tell the researcher."
)
NOT_BEGUN = "The study has ended. Nothing was stored."
FINISHED = "Goodbye."
CRASHED = (
    "Sonic Tetris met an error and has to close. Please tell the researcher. "
    "What was stored is kept, and the same command goes on from there."
)
CANNOT_STORE = (
    "The study has to stop, because its data cannot be written: {why}. Please tell the researcher. "
    "What was stored is kept. Once that is mended, the same command goes on from there."
)
