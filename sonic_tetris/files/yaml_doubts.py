"""Finds where YAML, without any error, reads something other than what a person typed.

It takes `study #42` for a word and a comment, and `[1,000]` for two items. Whether that is a slip
depends on what the value is for: `volume: 50 #quiet` is none. So a doubt is only noted on the
value here, and `values` refuses it once the value is asked for as a sentence or as a number.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from sonic_tetris.files.spelling import quoted
from sonic_tetris.files.tree import Doubt, Text
from sonic_tetris.files.yaml_faults import UNREADABLE
from sonic_tetris.text import problems

_ALIAS = re.compile(r"\*([\w-]+)")
_HASH_ON_LINE = re.compile(r"( ++)(#.*)")
_HASH_BELOW = re.compile(r" *+\n( ++)(#.*)")
_PLAIN_COMMENT = re.compile(r"  #+( |$)")
_SPACED = re.compile(r"#+( |$)")
_NUMBERED = re.compile(r"#++ *+[^\s\d]*+\d")
_NUMBERED_ABOVE = re.compile(r"\s*+:\s++(#\d.*)")
_NUMBERED_ITEM = re.compile(r"\s*+[:,]?\s*+(#\d.*)")
_LINE_START = re.compile(r"[ -]*")
_SENTENCE_ENDS = tuple(".?!\u3002\uff1f\uff01\u201d\u00bb")
_WINDOWS_PATH = re.compile(r"\b[A-Z]:\\[a-z]{2}")
# Nobody means a bell, a backspace or a form feed.
_ODD_ESCAPE = re.compile(r"\\[0abefv]")
_DOUBLE_CURLY = re.compile("[\u201c\u201d\u201e\u00ab\u00bb]")
_LEFT_OPEN = re.compile(r"\(\w[^()]*+$|^\u2018[^\W\d].*(?<!\u2019)$")
_LAST_NUMBER = re.compile(r"(?<![\d.])[1-9]\d{0,2}$")
_GROUP = re.compile(r"\d{3}(?!\d)")
_GROUPS = re.compile(r"(,\d{3}(?!\d)){1,6}")
_AMOUNT = re.compile(r"[^\d-]\d+$")


class Doubts:
    """Looks at the text around PyYAML's events, which leave out comments and commas."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._copied = set(_ALIAS.findall(text))

    def of_value(self, node: Text, event: Any, key: Any, in_brackets: bool) -> Text:
        """`key` is the event before it."""
        start, end = event.start_mark.index, event.end_mark.index
        if event.style == '"':
            inside = self._text[start:end].partition('"')[2][:-1]
            if _WINDOWS_PATH.search(inside):
                return _doubted(node, inside, problems.BACKSLASH, node.line)
            if _ODD_ESCAPE.search(inside.replace("\\\\", "")):
                return _doubted(node, node.sentence, problems.BACKSLASH, node.line)
        elif event.style in (">", "|") and not node.text:
            if typed := self._text[start:end].strip():
                return _doubted(node, typed, problems.SIGN_AT_START, node.line)
        elif not event.style:
            if event.anchor and event.anchor not in self._copied:
                node = _doubted(node, f"&{event.anchor} {node.text}", problems.AMPERSAND, node.line)
            pattern = _NUMBERED_ITEM if in_brackets else _NUMBERED_ABOVE
            if above := pattern.match(self._text, key.end_mark.index, start):
                line = key.end_mark.line + 1 + above[0].count("\n")
                node = _with_hash(node, f"{above[1]} {node.sentence}", above[1], line)
            return self._with_what_follows(node, event, key, in_brackets)
        return node

    def of_list(self, items: Sequence[tuple[Any, Any]]) -> list[Any]:
        """The nodes of a list between square brackets, given each with its first event."""
        nodes = [node for node, _ in items]
        gaps = [
            self._text[left.end_mark.index : right.start_mark.index]
            for (_, left), (_, right) in pairwise(items)
        ]
        is_spaced = any(gap.startswith(", ") and "\n" not in gap for gap in gaps)
        for at, gap in enumerate(gaps):
            (left, event), (right, after) = items[at], items[at + 1]
            if _is_plain(event) and _is_plain(after):
                if gap == ",":
                    end = event.end_mark.index
                    nodes[at] = self._before_bare_comma(left, right.text, end, is_spaced)
                if _LEFT_OPEN.search(left.text) or len(_DOUBLE_CURLY.findall(left.text)) % 2:
                    nodes[at] = _split(nodes[at], f"{left.text}{gap}{right.text}")
        return nodes

    def _with_what_follows(self, node: Text, event: Any, key: Any, in_brackets: bool) -> Text:
        end, line = event.end_mark.index, event.end_mark.line + 1
        lost: list[str] = []
        if found := _HASH_ON_LINE.match(self._text, end):
            if _is_comment(node.text, found[1], found[2]):
                return node
            lost, end = [found[2]], found.end()
        if not in_brackets:
            # A value goes on in the lines that are indented further than its name or its dash.
            depth = self._depth(event, key)
            below = []
            while (found := _HASH_BELOW.match(self._text, end)) and len(found[1]) > depth:
                below.append(found[2])
                end = found.end()
            if below and _goes_on(" ".join([node.text, *lost]), below):
                lost, line = [*lost, *below], line + (not lost)
        if not lost:
            return node
        kept = [_PLAIN_COMMENT.split(each)[0] for each in lost if not UNREADABLE.search(each)]
        return _with_hash(node, " ".join([node.sentence, *kept]), lost[0], line)

    def _depth(self, event: Any, key: Any) -> int:
        start = event.start_mark
        before = self._text[start.index - start.column : start.index]
        is_item = "-" in before and _LINE_START.fullmatch(before)
        return before.rindex("-") if is_item else int(key.start_mark.column)

    def _before_bare_comma(self, left: Text, right: str, comma: int, is_spaced: bool) -> Text:
        """With no space after any comma, as in `[101,102]`, a list is only compact."""
        if not (left.text[-1:].isdecimal() and right[:1].isdecimal()):
            return left
        is_thousands = _LAST_NUMBER.search(left.text) and _GROUP.match(right)
        is_amount = len(left.text) == 1 or right[0] == "0" or _AMOUNT.search(left.text)
        if is_thousands and (is_spaced or is_amount):
            groups = _GROUPS.match(self._text, comma)
            left = replace(left, thousands=left.text + (groups[0] if groups else ""))
        elif not is_spaced:
            return left
        return _split(left, f"{left.text},{right}")


def _is_plain(event: Any) -> bool:
    return hasattr(event, "style") and not event.style


def _is_comment(value: str, gap: str, rest: str) -> bool:
    """Whether `rest`, which starts with a hash sign, is plainly no part of the sentence."""
    is_spaced, is_numbered = bool(_SPACED.match(rest)), bool(_NUMBERED.match(rest))
    # A full stop before it may be that of "ref.", so what ends as a sentence may be the same one.
    may_be_text = is_numbered or (bool(value) and rest.rstrip().endswith(_SENTENCE_ENDS))
    if len(gap) > 1:
        return is_spaced or not may_be_text
    return is_spaced and not may_be_text and (not value or value.endswith(_SENTENCE_ENDS))


def _goes_on(value: str, below: Sequence[str]) -> bool:
    """Whether lines that start with a hash sign may be the rest of the sentence above them."""
    is_spaced, is_numbered = _SPACED.match(below[0]), _NUMBERED.match(below[0])
    if not value or value.endswith(_SENTENCE_ENDS):
        return bool(is_numbered and not is_spaced)
    return bool(is_numbered) or below[-1].rstrip().endswith(_SENTENCE_ENDS)


def _with_hash(node: Text, whole: str, lost: str, line: int) -> Text:
    return _doubted(node, whole, problems.HASH_IN_TEXT.format(text=quoted(lost)), line)


def _split(node: Text, typed: str) -> Text:
    problem = problems.COMMA_IN_ITEM.format(text=quoted(typed))
    return replace(node, doubt=Doubt(problem, node.line))


def _doubted(node: Text, whole: str, problem: str, line: int | None) -> Text:
    return replace(node, whole=whole.strip(), doubt=Doubt(problem, line))
