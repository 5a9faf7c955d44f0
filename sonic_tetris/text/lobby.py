"""The screens of a match: the ways in, the lobby and its terms, watching, and the standings."""

AGAINST_BOTS = "Play against bots"
TWO_HERE = "Two on this computer"
HOST = "Host a room"
JOIN = "Join a room"

WHO_MAY_JOIN = "Who may join?"
ONLY_HERE = "Only this computer, or a tunnel to it"
WHOLE_NETWORK = "Anyone on the network who has the code. The connection is not encrypted"

ADDRESS = "Address"
ADDRESS_HOW = "Type the address that the host gave you, then press Enter. Control V pastes."
CODE = "Room code"
CODE_HOW = "Type the room's code, then press Enter. Spaces and capitals do not matter."
YOUR_NAME = "Your name"
NEXT = "Next"
NOTHING_TYPED = "Nothing has been typed."
NO_MORE = "There is no room for more."

LOBBY = "Lobby"
ROOM_AT = "Room {code} at {address}"
CONNECTING = "Connecting to {address}"
WHERE = "The address is {address}. The code is {code}."
ADDRESS_ITEM = "Address: {address}. Choose to copy it"
CODE_ITEM = "Code: {code}, spelt {spelt}. Choose to copy it"
START = "Start the match"
GET_READY = "Get ready"
READY_ITEM = "You are ready. Choose to take that back"
NOW_READY = "You are ready."
NOW_NOT_READY = "You are not ready."
READY_AGAIN = "Get ready again."
WAITING_FOR = "Waiting for {names}."
NEEDS_COMPANY = "A match needs another player or a bot."
NEEDS_PLAYERS = "The match starts when {count} players are ready."
TERMS_FIRST = "The terms have changed. {terms} Choose again to accept them."
TERMS_UNHEARD = "First, the terms. {terms} Choose again to accept them."
TERMS_NOW = "Now: {rule}, {fairness}."
NOT_CONNECTED = "There is no connection just now. The game keeps trying."
ADD_BOT = "Add a bot"
BOT_RUNG = "Rung of the next bot: {rung} of {rungs}"
REMOVE = "{member}. Choose to remove it"
REMOVE_PERSON = "{member}. Choose to remove them"
REALLY_REMOVE = "Remove {name} from the room?"
STAYS_OUT = "They will not be able to join again."
READMIT = "Let removed guests join again"
READMITTED = "Anyone with the code can join again."
LET_STAY = "No, let them stay"
DO_REMOVE = "Yes, remove them"
RULE = "Rule"
FAIRNESS = "Fairness"
ROWS = "Rows to win"
TERMS = "Terms"
LEAVE = "Leave the room"
CLOSE = "Close the room, for everyone"
LEFT_ROOM = "You have left the room."
CLOSED_ROOM = "You have closed the room."
BOTH = "{others} and {last}"

RULES = {
    "garbage": "Garbage",
    "race": "Race",
    "dig-duel": "Dig duel",
    "switch": "Switch",
    "defense-line": "Defense Line",
}
RULE_LINES = {
    "garbage": "Clears send garbage to an opponent, and the last one standing wins.",
    "race": "All clear {lines} lines with the same pieces, and the best score among them wins.",
    "dig-duel": "The first to clear the same {garbage} rows of garbage wins.",
    "switch": "Clears send garbage, and every {swap} the two of you swap boards.",
    "defense-line": "One narrow board, played from both ends.",
}
FIRST_TO = ("The first to clear a row wins.", "The first to {count} rows wins.")
DIG_IN_STEP = "Clear the same {garbage} rows of garbage. Whoever uses fewer pieces wins."
FAIRNESSES = {
    "auto": "automatic",
    "own": "own timings",
    "shared": "shared timings",
    "piece-for-piece": "piece for piece",
}
MEANINGS = {
    "own": "Own timings: everyone plays at their own speed.",
    "shared": "Shared timings: everyone plays at the slowest player's speed.",
    "piece-for-piece": "Piece for piece: everyone plays at their own speed, "
    "and nobody gets more than {lead} pieces ahead of the slowest.",
}
SHARED = "{row} {lock} The next comes after {spawn}."
ROW_TIME = "A piece falls a row every {time}."
NO_FALL = "A piece does not fall by itself."
LOCK_TIME = "It locks after {time}."
NO_LOCK = "It does not lock by itself."
PIECE_LIMIT = "A piece is dropped for you after {time}."
ACCEPTING = (
    "Nothing stops the match's clock. "
    "Getting ready accepts these terms, even over an exact value in your profile."
)

YOU = "you"
THE_HOST = "host"
RUNG = "rung {rung}"
BOT_OF_RUNG = "{name} of rung {rung}"
READY = {True: "ready", False: "not ready"}
AWAY = "away"
WINS = ("1 win", "{count} wins")
JOINED = "{name} joined."
LEFT = "{name} left."
IS_READY = {True: "{name} is ready.", False: "{name} is not ready."}
IS_AWAY = {True: "{name} has lost the connection.", False: "{name} is back."}
YOU_HOST = "You are now the host."
RENAMED = "Your name was taken, so you are {name}."
COMPANY = "With {names}."

GOES_ON = "The match goes on."
BACK_IN = "You are back in the match."
COUNTDOWN_HELP = "You are in the countdown to a match, which cannot be stopped."
MATCH_MENU = "Match menu"
MATCH_HELP = "Help. You are in a match of {rule}, which goes on meanwhile. Escape goes back to it"
MENU_KEY = "The match's menu: Escape. Nothing pauses a match"
CARRY_ON = "Carry on"
GIVE_UP = "Give up this match"
CALL_OFF = "End this match, since only bots are left"
GIVES_UP = "{name} gives up"
FIXED_SPEED = "The room's terms fix the speed of a match."
NO_ASSISTS = "There are no assists in a match."
NO_UNDO = "A piece cannot be taken back in a match."

OWN_END = {"out": "You are out.", "finished": "You have finished.", "left": "You gave up."}
CAME_LATE = "A match is on, and you can play in the next."
WATCHING = "Watching {name}."
WATCH_HOW = "Left and Right change player."
WATCH_HELP = (
    "You are in a match as a watcher, following {name}. Left and Right change player. The "
    "question keys ask about their game, {review} looks around it, and Escape opens the menu."
)
ONLY_ONE = "Nobody else is still playing."
PREVIOUS_PLAYER = "Previous player"
NEXT_PLAYER = "Next player"

STANDINGS = "Standings"
YOU_WIN = "You win!"
WINNER = "{name} wins."
NO_WINNER = "Nobody wins."
YOUR_PLACE = "You came {place} of {count}."
PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
STANDING = "{place}: {name}"
FATES = {
    "out": "topped out",
    "finished": "finished",
    "left": "left",
    "resigned": "gave up",
    "called-off": "was stopped",
}
FATE = "{name} {fate}."
LINES = ("1 line", "{count} lines")
ROWS_CLEARED = ("1 row", "{count} rows")
PIECES = ("1 piece", "{count} pieces")
POINTS = ("1 point", "{count} points")
REMATCH = "Rematch"
TO_LOBBY = "Back to the lobby"

SIDES = {"left": "Left player", "right": "Right player"}
FROM_SIDE = "{name}: {text}"
TWO_ABOUT = "Each of you gets one ear, so share a pair of earphones."
NO_EARS = "With no sound device, only answers to questions can be heard."
TO_THE_LOBBY = "Go to the lobby"
SIDE_PROFILE = "{name}'s profile: {profile}"
SIDE_KEYS = "{name}'s keys"
SIDE_BASICS = "Left: {left}. Right: {right}. Turn: {cw}. Drop: {hard}. Choose for the rest."
FIRST_CONTROLLER = "The first controller to be used is for: {name}"
