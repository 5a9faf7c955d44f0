"""Mistakes in a protocol, each with its likely fix."""

A_PROTOCOL = "A protocol"
A_STAIRCASE = "A staircase"
THE_CONDITION = "The condition {name}"
THE_BLOCK = "The block {name}"
THE_QUESTIONNAIRE = "The questionnaire {name}"
THE_ITEM = "The item {name}"

NO_PROTOCOL = "There is no protocol or file called {name}."
EMPTY = "This protocol is empty. It needs conditions and blocks. Copy a shipped one to start from."
MISSING = "{where} needs {name}. Add it."
NEEDS_NAMES = (
    "{name} needs one or more names under it, each indented and followed by a colon, with no dash."
)
BAD_NAME = (
    "{name} cannot be a name here, since it goes into data files. Begin with a letter, use only "
    "letters, digits, hyphens and underscores, up to 40, and avoid NA, none, null, true and false."
)
TOO_MANY = "There are too many {name}. The most is {most}."
TOO_LONG = "{name} is too long. The most is {most} characters."
TOO_SHORT = "{name} is only {ms} milliseconds. If you meant seconds, write {ms} s."
TWICE = "{name} has {value} twice. Remove one."
EXTENDS = "Overrides cannot have extends. Name the profile under profile."
NO_BLOCKS = "The condition {name} has no block. Add it to a block's only, or remove it."
COUNTS = "There are {given} {name} for {games} games. Give one for each game."
SETS = (
    "Give {name} one list, which every condition gets, or else as many lists as this block has "
    "conditions, which is {count}."
)
NO_POSITION = "There is no position file {name}. Give its path from this protocol's folder."
FULL_PATH = (
    "Give this path from the protocol's folder. A full path works on one computer only, "
    "and would be copied into the data."
)
ENDLESS = (
    "In the condition {condition}, a game of the block {block} would never end. "
    "Give the block a limit of time or pieces."
)
STAIRCASE_KIND = "Only an adaptive block has a staircase. Change its kind, or remove the staircase."
STAIRCASE_BOUNDS = "A staircase needs a min above 0, a max above that, and a start between them."
CANNOT_PASS = (
    "No game of this staircase could pass, since the most lines that its pieces can clear is "
    "{most}. Ask for fewer lines, or raise the limit of pieces."
)
NO_ROOM = "This position has no room for its first piece, so it would end at once. Lower its board."
STAIRCASE_20G = (
    "The condition {condition} has 20g, which a staircase cannot step. "
    "Leave it out of this block with only."
)
ITEM_KIND = (
    "The item {name} must be one of three things. Give it from and to for a scale, "
    "or choices, or text: on."
)
BAD_SCALE = "A scale must rise from its from to its to in whole steps, with 2 to {most} points."
BAD_CHOICES = "There must be 2 to {most} choices, all different."
OWN_TLX = (
    "A questionnaire called nasa-tlx must have these items, each from 0 to 100 with a step of 5: "
    "{items}. Mend it, or give it another name."
)
