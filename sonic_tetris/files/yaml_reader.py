"""Turns YAML (or JSON) into a tree, within limits on size, nesting and copies.

It works on PyYAML's events, so that a limit stops the reading the moment it is passed, and no
value is ever converted or constructed by YAML's own rules.
"""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from sonic_tetris.files import yaml_faults
from sonic_tetris.files.errors import InputError
from sonic_tetris.files.spelling import quoted
from sonic_tetris.files.text import STRAY, read_text, refuse_stray_bytes, with_plain_spaces
from sonic_tetris.files.tree import Items, Node, Section, Text, check_limits, is_blank
from sonic_tetris.words import problems

MAX_BYTES = 1_000_000

_HARMLESS_TAGS = {
    f"tag:yaml.org,2002:{kind}" for kind in ("str", "int", "float", "bool", "null", "map", "seq")
}
_OTHER_LINE_ENDS = re.compile("[\x85\u2028\u2029]")
_CURLY = "\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb"
_CURLY_QUOTED = re.compile(f"[{_CURLY}]([^{_CURLY}]*)[{_CURLY}\"']")
_REST_OF_NUMBER = re.compile(r"(?<=\d,)\d")


def read_yaml(path: Path) -> Node | None:
    """None for a file with nothing in it but comments."""
    return parse_yaml(read_text(path, MAX_BYTES), path)


# Every change of a setting reads the profile's files again, and they are nearly always the same.
@lru_cache(maxsize=32)
def parse_yaml(text: str, source: Path | str) -> Node | None:
    text = _OTHER_LINE_ENDS.sub("\n", text)
    yaml_faults.refuse_tab_indents(text, source)
    text = with_plain_spaces(text)
    builder = _Builder(text, source)
    try:
        return builder.document()
    except InputError:
        raise
    # PyYAML lets the last two out for an escape that is beyond Unicode.
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        raise yaml_faults.explained(error, text, source, builder.line) from None


class _Marked(NamedTuple):
    """A value with an anchor, and what each copy of it costs."""

    node: Node
    values: int
    height: int


class _Builder:
    def __init__(self, text: str, source: Path | str) -> None:
        self.line = 1
        self._text = text
        self._source = source
        self._events = yaml.parse(text, Loader=yaml.BaseLoader)
        self._marked: dict[str, _Marked] = {}
        self._values = 0
        self._deepest = 0

    def document(self) -> Node | None:
        root = None
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.DocumentStartEvent):
                start = Node(self._source, self.line)
                node = self._node(self._next(), 0)
                if is_blank(node):
                    continue
                if root is not None:
                    raise start.error(problems.SECOND_DOCUMENT)
                root = node
        return root

    def _next(self) -> Any:
        event: Any = next(self._events)
        self.line = event.start_mark.line + 1
        if STRAY in getattr(event, "value", ""):
            typed = self._text[event.start_mark.index : event.end_mark.index]
            refuse_stray_bytes(typed, self._source, self.line)
        return event

    def _count(self, values: int, depth: int) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        check_limits(depth, self._values, Node(self._source, self.line))

    def _node(self, event: Any, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            return self._copy(str(event.anchor), depth)
        if event.tag is not None and event.tag not in _HARMLESS_TAGS:
            raise InputError(problems.TAG, self._source, self.line)
        values_before, deepest_before = self._values, self._deepest
        self._deepest = depth
        self._count(1, depth)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = Text(self._source, self.line, _cleaned(event.value))
        elif isinstance(event, yaml.SequenceStartEvent):
            node = self._items(depth + 1)
        else:
            node = self._section(depth + 1, braces=bool(event.flow_style))
        if event.anchor:
            cost = self._values - values_before, self._deepest - depth
            self._marked[event.anchor] = _Marked(node, *cost)
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _copy(self, name: str, depth: int) -> Node:
        # A value is marked only once it has ended, so none can hold itself.
        if name not in self._marked:
            problem = problems.UNKNOWN_ALIAS.format(name=quoted(name))
            raise InputError(problem, self._source, self.line)
        node, values, height = self._marked[name]
        self._count(values, depth + height)
        return node

    def _items(self, depth: int) -> Items:
        line, items = self.line, []
        while not isinstance(event := self._next(), yaml.SequenceEndEvent):
            items.append(self._node(event, depth))
        return Items(self._source, line, tuple(items))

    def _section(self, depth: int, braces: bool) -> Section:
        section = Section(self._source, self.line, {})
        pairs: list[tuple[Text, Node]] = []
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            key, value = self._node(event, depth), self._node(self._next(), depth)
            if not isinstance(key, Text) or not key.text:
                raise key.error(problems.BAD_NAME)
            # Between braces YAML splits "0,5 s" at the comma, and takes "5 s" for a name.
            split = braces and _REST_OF_NUMBER.match(self._text, event.start_mark.index)
            if split and is_blank(value) and pairs and isinstance(start := pairs[-1][1], Text):
                whole = _cleaned(f"{start.text},{key.text}")
                pairs[-1] = pairs[-1][0], Text(start.source, start.line, whole)
            else:
                pairs.append((key, value))
        for key, value in pairs:
            section.add(key, value)
        if merge := section.entries.pop("<<", None):
            _merge(section, merge.value)
        return section


def _merge(section: Section, copied: Node) -> None:
    for other in copied.items if isinstance(copied, Items) else (copied,):
        if not isinstance(other, Section):
            raise copied.error(problems.BAD_MERGE)
        for name, entry in other.entries.items():
            section.entries.setdefault(name, entry)


def _cleaned(value: str) -> str:
    # JSON writes a character beyond 16 bits as two escapes, which PyYAML leaves unjoined.
    value = value.encode("utf-16", "surrogatepass").decode("utf-16", "replace").strip()
    inside = _CURLY_QUOTED.fullmatch(value)
    return inside[1].strip() if inside else value
