"""Rooms: why a player is turned away or dropped, trouble with a network, and a server's log."""

BOT = "Bot"

REFUSALS = {
    "version": "The server and this game speak different versions of the room protocol. "
    "Update the older of the two.",
    "code": "A room's code is 1 to 32 letters and digits.",
    "name": "A name needs at least one letter or other sign.",
    "no-room": "There is no room with that code. Check it with the host.",
    "full": "That room is full.",
    "too-many": "That rule is for two players only.",
    "busy": "The server has no room for more just now. Try again later.",
    "attempts": "There have been too many tries from your address. Wait a minute, and try again.",
    "gone": "Your place in the room has gone, since you were away for too long.",
    "removed": "The host has removed you from the room.",
    "barred": "The host has removed someone at your address from that room. "
    "If that was not you, ask the host to let you in.",
    "restarted": "The server has been restarted, and the room went with it. "
    "Make a new room, or ask the host for its code.",
    "too-large": "The room was closed, since the server had no more space for its match.",
    "not-host": "Only the host can change that.",
    "in-match": "That cannot be changed during a match.",
    "malformed": "The server could not understand a message from this game, and dropped it.",
    "oversized": "A message from this game was too large, so the server dropped it.",
    "illegal": "This game sent a step that the rules do not allow, so the server dropped it.",
    "flooding": "This game sent too much too quickly, so the server dropped it.",
    "stalled": "This game stopped answering, so the server dropped it.",
    "mismatch": "This game and the server disagree about a board, so the match cannot go on here.",
    "no-bots": "The server cannot play any more bots just now.",
    "replaced": "Another copy of the game has taken your place in the room.",
    "idle": "The room was closed, since nothing had happened in it for an hour.",
    "closed": "The host has stopped the server.",
    "fault": "The server had trouble with this room, and closed it.",
    "garbled": "The server sent something that this game cannot understand.",
}

BAD_ADDRESS = (
    "{typed} is not a server's address. Give a host, such as example.org or 192.168.1.5, "
    "with a colon and a port if need be, or an address that starts with ws:// or wss://."
)
NO_SUCH_HOST = "No computer called {host} could be found. Check the address, and your network."
NOT_LISTENING = (
    "Nothing is listening at {host}, port {port}. "
    "Check the address, and that the server has been started."
)
NO_ANSWER = (
    "There was no answer from {host}, port {port}. "
    "Check the address, your network, and the host's firewall."
)
NOT_A_SERVER = (
    "What answers at {host}, port {port}, is not a Sonic Tetris server. "
    "Check the port, and whether the address should start with wss://."
)
NOT_TRUSTED = (
    "The certificate of {host} cannot be trusted, so nothing was sent. "
    "Check the address with the host."
)
NO_TLS = (
    "A secure connection to {host}, port {port}, could not be made. "
    "Check whether the address should start with ws:// instead."
)
NO_WELCOME = "The server did not answer in time. Check the address, or try again later."
SERVER_LOST = "The connection to the server was lost, and did not come back within a minute."
RECONNECTING = "The connection has dropped. Trying again."
RECONNECTED = "Connected again."

PORT_IN_USE = "Port {port} is already in use. Stop the other server, or choose another port."
PORT_FORBIDDEN = "This account may not listen on port {port}. Choose a port above 1023."
NOT_THIS_COMPUTER = (
    "{host} is not an address of this computer. "
    "Use 127.0.0.1 for this computer alone, or 0.0.0.0 for every network that it is on."
)
CANNOT_LISTEN = "The server cannot listen on port {port}: {why}."
BAD_PORT = "a port is a whole number from 0 to 65535"
BAD_PLAYERS = "a room is for {least} to {most} players"
BAD_CERTIFICATE = (
    "The certificate and its key could not be used. Give PEM files that belong together, "
    "with no password on the key."
)
KEY_ALONE = "A key needs its certificate. Give that with --cert."
UNKNOWN_RULE = "There is no rule called {typed}."

LISTENING = "Listening on {url}"
OPEN_TO_OTHERS = "Warning: other computers can reach this server, and anyone may make a room on it."
NOT_ENCRYPTED = "Nothing is encrypted. Give --cert and --key to use TLS."
LOG_JOINED = "Room {room}: {name} joined."
LOG_AWAY = "Room {room}: {name} lost the connection."
LOG_BACK = "Room {room}: {name} came back."
LOG_LEFT = "Room {room}: {name} left."
LOG_DROPPED = "Room {room}: {name} was dropped: {why}."
LOG_STARTED = "Room {room}: a match of {rule} began, for {players} players."
LOG_WON = "Room {room}: {name} won."
LOG_NO_WINNER = "Room {room}: the match ended with no winner."
LOG_FAULT = "Room {room} was closed after a fault in the server.\n{trace}"

IN_ROOM = "You are {name}, in room {room}."
BOTH = "{others} and {last}"
COMPANY = "Here: {names}."
TERMS = "The rule is {rule}. {fairness} A piece may take {seconds} seconds."
FAIRNESS = {
    "own": "Everyone plays at their own timings.",
    "shared": "Everyone plays at the slowest player's timings.",
    "piece-for-piece": "It is piece for piece: nobody gets more than two pieces ahead.",
}
WINNER = "{name} won."
NO_WINNER = "Nobody won."

SPELLING_ALPHABET = (
    "Alpha Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliet Kilo Lima Mike November "
    "Oscar Papa Quebec Romeo Sierra Tango Uniform Victor Whiskey X-ray Yankee Zulu"
)
