"""What is wrong with a file or a value in it, and how to mend it.

These are spoken as well as printed, so they name punctuation in words and use no YAML jargon.
"""

EITHER = "{others} or {last}"
BOTH = "{others} and {last}"
QUOTED = '"{text}"'
QUOTED_START = '"{text}" and so on'
DID_YOU_MEAN = "{problem} Did you mean {nearest}?"
THE_CHOICES_ARE = "{problem} Use {choices}."
THIS_FILE = "This file"

# Reading any file.
NO_FILE = "There is no such file. Check its name and its folder."
IS_FOLDER = "This is a folder. Name a file inside it."
NOT_ALLOWED = "You do not have permission to read this file. Change its permissions, or use a copy."
UNREADABLE = "This file cannot be read: {reason}. Check its name, and that its drive is connected."
TOO_LARGE = "This is too large: the limit is {limit} bytes. Check that it is the right file."
NOT_TEXT = "This is not a plain text file. Save it as plain text, for example with Notepad."
NOT_UTF8 = (
    "This line holds a character that cannot be read. "
    "Open the file, check that its letters are right, and save it as UTF-8."
)
RICH_TEXT = "This is a rich text document. Save it as plain text, for example with Notepad."
NEWER_FORMAT = (
    "This file has format {found}, so it was made by a newer version of Sonic Tetris. "
    "This version reads format {known}. Update the game to use it."
)

# The shape of a YAML file.
TAB = "This line is indented with a tab. Use spaces instead, two for each step."
INVISIBLE = "This line holds an invisible control character. Delete the line and type it again."
NO_SPACE = "A space is missing after the colon. Write {fix}."
EQUALS_SIGN = "A setting takes a colon and a space, not an equals sign. Write {fix}."
NO_COLON = "{text} is not a setting. Write a name, a colon, a space, and then the value."
SECOND_COLON = (
    "This line has a second colon. Give each setting a line of its own, "
    "or put quotation marks around a value that holds a colon."
)
INDENTATION = (
    "This line does not line up with those above it. Start the settings of one section with "
    "the same number of spaces, and put nothing after the colon of a section's name."
)
OPEN_QUOTE = (
    "A quotation mark on this line is never closed. Add one at the end of the value, "
    "or put the other kind of quotation marks around a text that starts with one."
)
OPEN_BRACE = (
    "The curly bracket opened on this line is not closed properly. "
    "Put a comma between the settings inside it, and a closing curly bracket after them. "
    "Put quotation marks around a text that holds a colon or a bracket."
)
OPEN_BRACKET = (
    "The square bracket opened on this line is not closed properly. "
    "Put a comma between the items inside it, and a closing square bracket after them. "
    "Put quotation marks around a text that holds a colon or a bracket."
)
BACKSLASH = (
    "A backslash has a special meaning inside double quotation marks. "
    "Use single quotation marks, or forward slashes."
)
BAD_LINE = (
    "{text} cannot be understood. Write a name, a colon, a space and a value, "
    "and put single quotation marks around a value that holds punctuation."
)
CODE_FENCE = (
    "This line of backticks came along with an example that was copied. "
    "Delete it, and any other like it."
)
SECOND_DOCUMENT = "Three dashes start a second document here. Remove them, or split the file."
TAG = "A value cannot start with an exclamation mark. Remove it, or put the value in quotes."
UNKNOWN_ALIAS = (
    "A star copies a value that was marked earlier with an ampersand, "
    "but no finished value is marked {name}. Write the value out instead, "
    "or put quotation marks around a text that starts with a star."
)
BAD_MERGE = "Two less-than signs copy a group of settings, but this is not one. Write them out."
BAD_NAME = "A setting's name must be plain words before a colon. Check the brackets on this line."
TOO_DEEP = "This is nested more than {limit} levels deep. Check the brackets and the indentation."
TOO_MANY_VALUES = "This holds more than {limit} values, counting every copy. Make it smaller."
REPEATED = "{name} is set twice, here and on line {line}. Keep only one."
REPEATED_NO_LINE = "{name} is set twice. Keep only one."

# Punctuation that would cut a text short, or split it.
HASH_IN_TEXT = (
    "{text} would be left out, since a hash sign starts a comment. If it is part of the text, "
    "put quotation marks around the whole text. If it is a comment, put it on the text's last "
    "line, with two spaces before the hash sign and one after."
)
HASH_CUTS = (
    "A hash sign on this line starts a comment, which cuts the value short. "
    "Put quotation marks around the whole value, or move the comment after it."
)
COLON_IN_TEXT = (
    "This line seems to go on with the text above it, but it holds a colon. "
    "Put quotation marks around the whole text, or line this setting up with the others."
)
AFTER_CLOSING = (
    "The value on this line starts with a quotation mark or a bracket, and goes on after that is "
    "closed. Put quotation marks around the whole value, of a kind that it does not hold."
)
AMPERSAND = (
    "The first word would be left out, since an ampersand marks a value for copying. "
    "Put quotation marks around the whole text, or remove that word."
)
SIGN_AT_START = (
    "A greater-than sign or a bar says that the text follows on the lines below, but none does. "
    "Write it there, or put quotation marks around a text that starts with such a sign."
)
COMMA_IN_ITEM = (
    "{text} can be read in two ways, since a comma separates the items of a list. "
    "Put quotation marks around each item."
)
COMMA_IN_NUMBER = (
    "{text} can be read in two ways, since a comma separates the items of a list. "
    "Write {fix} for one number, or put a space after each comma."
)
COMMA_IN_BRACES = (
    "{text} is taken for a setting, since it follows a comma between curly brackets. "
    "If it is part of the text before it, put quotation marks around the whole text. "
    "If it is a setting, put a colon and a space after its name."
)
NEEDS_TEXT = (
    "{name} takes a text, not a list or a group. "
    "Put quotation marks around a text that holds a colon, or starts with a bracket or a dash."
)
UNSHOWN = (
    "{name} holds a character that cannot be shown or spoken, after {before}. "
    "Delete it, or write it in words."
)
UNSHOWN_AT_START = (
    "{name} starts with a character that cannot be shown or spoken. "
    "Delete it, or write it in words."
)

# Names and values.
UNKNOWN_SETTING = "There is no setting called {name} here."
BELONGS_UNDER = "{name} is in the wrong place. It belongs under {places}, indented below that name."
BELONGS_AT_TOP = (
    "{name} is in the wrong place. It belongs at the top level, with no spaces before it."
)
BELONGS_AT_TOP_OR_UNDER = (
    "{name} is in the wrong place. It belongs at the top level, or under {places}."
)
NEEDS_SETTINGS = (
    "{name} needs settings, such as {example}. "
    "Give each a line of its own, with a colon, a space and a value."
)
NO_VALUE = "{name} has no value. Write one after the colon, or remove the line."
NEEDS_ONE_VALUE = "{name} takes one value, not a list or a group. Write it just after the colon."
BAD_CHOICE = "{name} cannot be {text}."
BAD_WHOLE = "{name} cannot be {text}. Use a whole number from {low} to {high}."
BAD_NUMBER = "{name} cannot be {text}. Use a number from {low} to {high}, such as 1 or 2.5."
AMBIGUOUS_NUMBER = "{text} can be read in two ways. Write either {whole} or {decimal}."

# Times.
NOT_A_TIME = "{text} is not a time. Write milliseconds, such as 300, or add a unit, such as 2.5 s."
NOT_A_TIME_OR_OFF = (
    "{text} is not a time. Write milliseconds, such as 300, "
    "or add a unit, such as 2.5 s, or write off."
)
CANNOT_BE_OFF = "{name} cannot be off. Give it a time, such as 300 or 2.5 s."
NEGATIVE_TIME = "A time cannot be negative, as {text} is. Remove the minus sign, or write 0."
ENDLESS_TIME = "A time cannot be {text}. Write a time of at most {hours} hours."
ENDLESS_TIME_OR_OFF = "A time cannot be {text}. Write a time of at most {hours} hours, or off."
CLOCK_TIME = "{text} can be read in two ways. Write one number and a unit, such as {example}."
SEPARATORS = "{text} has separators between its thousands. Write {fix}."
BARE_FRACTION = (
    "{text} has no unit, so it counts as milliseconds, which must be whole. "
    "For seconds, write {number} s."
)
FRACTION_OF_MS = "{text} is not a whole number of milliseconds. Round it, for example to {fix} ms."
