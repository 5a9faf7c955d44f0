"""Spoils a sound file: by its values, so that it still parses, or by its bytes."""

import copy
from contextlib import suppress

from sonic_tetris import InputError

NUMBERS = [
    *(0, 1, -1, 2, 3, 5, 10, 20, 45, 100, 200, 1000, 60_000, 86_400_000, 604_800_000),
    *(2**31, 2**63, 2**64, 10**30, 10**400, 0.01, 0.5, 1e308, float("nan"), float("inf")),
]
TEXTS = [
    *("", " ", "off", "on", "auto", "none", "24 h", "0 s", "1,000", "1e9", "-0", "\u0663"),
    *("\0", "\n", "\x1b[2J", "\ud800", "\u202e", "\U0001f3b5", "\u0130", "{", "{0}"),
    *("\u00b2", "{hard:>9999999999}"),
    *("{hard.x}", "../..", "~nobody/x", "=1+1", "<b>", "x" * 300, "word " * 1900, "9" * 5000),
    *("hard " * 400, "spawn", "garbage " * 45, "lock", "undo", "wait", "waited", "start", "rival"),
    *("daily", "ladder", "zen", "dig", "ultra", "20g", "invisible", "words", "tones", "##########"),
]  # fmt: skip
SHAPES = [None, True, False, [], {}, [[]], [None], {"": {}}, {"min": 0}, {"prefer": 0, "max": 0}]
SLIPS = [
    *(b"\0", b"\xff", b"\n", b"\t", b"&a ", b"*a", b"<<: ", b"---\n", b"[" * 99, b"9" * 30),
    *(b" #4", b"\n    #4", b" # \xe8", b",000", b", ", b"?", b"(a", b">5", b"#" * 9999),
]


def with_odd_values(data, chance):
    data = copy.deepcopy(data)
    for _ in range(chance.choice((1, 1, 1, 2, 3))):
        if not (places := list(_places(data))):
            break
        # Half the time by depth, so that a long list of steps does not take every turn.
        depth = chance.choice(sorted({depth for depth, _, _ in places}))
        level = [place for place in places if place[0] == depth]
        _, node, key = chance.choice(chance.choice((places, level)))
        _, other, other_key = chance.choice(places)
        old, how = node[key], chance.random()
        if how < 0.1:
            del node[key]
        elif how < 0.2:
            node[key] = copy.deepcopy(other[other_key])
        elif how < 0.3 and isinstance(old, list | str) and len(places) < 2000 and len(old) < 99:
            node[key] = old * chance.choice((2, 20, 200))
        elif how < 0.75:
            node[key] = chance.choice(TEXTS if isinstance(old, str) else NUMBERS)
        else:
            node[key] = copy.deepcopy(chance.choice(chance.choice((NUMBERS, TEXTS, SHAPES))))
    return data


def at_the_limits(data, chance, read):
    """Many odd values at once, of those that `read` accepts, so that their use is tried too."""
    for _ in range(60):
        odd = with_odd_values(data, chance)
        with suppress(InputError):
            read(odd)
            data = odd
    return data


def with_odd_bytes(content, chance):
    for _ in range(chance.randint(1, 3)):
        at = chance.randint(0, len(content))
        end = at + chance.choice((0, 1, 1, 1, 5, 50, len(content)))
        span = content[at : min(end, at + 50)]
        same_size = bytes(byte ^ 1 << chance.randrange(8) for byte in span)
        new = chance.choice((b"", same_size, same_size, span * 100, chance.choice(SLIPS)))
        content = content[:at] + new + content[end:]
    return content


def _places(node, depth=0):
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        yield depth, node, key
        yield from _places(node[key], depth + 1)
