"""Makes braille cells, which are characters of Unicode's braille block."""

from collections.abc import Callable

from sonic_tetris.braille import signs

BLANK = "\u2800"
PICTURE_ROWS = 4

# The left and the right dots of a cell, from the bottom up.
_SIDES = ("7321", "8654")


def cell(*dots: str) -> str:
    """With all these dots raised: `cell("145", "78")`."""
    return chr(ord(BLANK) + sum({1 << int(dot) - 1 for dot in "".join(dots)}))


def letter(name: str, extra_dots: str = "") -> str:
    return cell(signs.LETTERS[name.lower()], extra_dots)


def spelt(text: str) -> str:
    """Uncontracted, with a number sign before each number. A cell stays, and the rest is blank."""
    cells, in_number = "", False
    for character in text.lower():
        if character.isdigit() and not in_number:
            cells += cell(signs.NUMBER_SIGN)
        in_number = character.isdigit() or (in_number and character in ".,:")
        dots = signs.IN_NUMBERS.get(character) or signs.LETTERS.get(character, "")
        cells += character if BLANK <= character <= "\u28ff" else cell(dots)
    return cells


def picture(solid: Callable[[int, int], bool], left: int, bottom: int, length: int) -> str:
    """A dot for each solid place: four rows, and two columns to each of `length` cells."""
    return "".join(
        cell(
            *(
                dot
                for dx, side in enumerate(_SIDES)
                for dy, dot in enumerate(side)
                if solid(x + dx, bottom + dy)
            )
        )
        for x in range(left, left + 2 * length, 2)
    )
