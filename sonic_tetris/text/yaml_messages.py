"""Lets Babel find the texts in YAML files. pyproject.toml says under which keys they lie."""

from collections.abc import Iterator, Mapping
from typing import Any, BinaryIO

import yaml


def extract(
    file: BinaryIO, _keywords: object, _tags: object, options: Mapping[str, Any]
) -> Iterator[tuple[int, None, str, list[str]]]:
    for node in _texts(yaml.compose(file, yaml.SafeLoader), options["keys"], False):
        yield node.start_mark.line + 1, None, " ".join(node.value.split()), []


def _texts(node: yaml.Node | None, keys: list[str], is_text: bool) -> Iterator[yaml.Node]:
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            yield from _texts(value, keys, is_text or key.value in keys)
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _texts(item, keys, is_text)
    elif node and is_text:
        yield node
