from dataclasses import dataclass
from typing import Annotated, Any, Literal, NamedTuple

import pytest

from sonic_tetris.formats.convert import Count, FieldError, between, structure


class Inner(NamedTuple):
    ms: Count | None = None


@dataclass
class Outer:
    seat: Annotated[int, between(0, 3)]
    name: str
    pace: float
    is_over: bool
    rule: Literal["race", 1]
    steps: tuple[str | int, ...]
    inner: list[Inner]
    extra: dict[str, Any]


GOOD = {
    "seat": 3,
    "name": "Ann",
    "pace": 1,
    "is_over": False,
    "rule": "race",
    "steps": ["left", 2],
    "inner": [{"ms": 5}, {"ms": None}, {}],
    "extra": {"any": [1]},
}
BAD = {
    "seat": [True, "1", 1.0, -1, 4, None],
    "name": [1, None, ["Ann"]],
    "pace": [True, "1", float("nan"), float("inf"), 10**400],
    "is_over": [0, "", None],
    "rule": ["duel", True, 1.0, []],
    "steps": ["left", {"left": 1}, [True], [None]],
    "inner": [[[]], [""], [{"ms": -1}], [{"ms": False}], {}],
    "extra": [[], [["a", 1]], None],
}


def test_data_that_fit_become_typed_values_and_unknown_fields_are_ignored():
    found = structure(GOOD | {"later": 1}, Outer)
    inner = [Inner(5), Inner(), Inner()]
    assert found == Outer(3, "Ann", 1.0, False, "race", ("left", 2), inner, {"any": [1]})
    assert type(found.pace) is float


@pytest.mark.parametrize("field", BAD)
def test_a_bad_or_missing_field_is_refused_by_name(field):
    missing = {name: value for name, value in GOOD.items() if name != field}
    for data in [missing, *(GOOD | {field: value} for value in BAD[field])]:
        with pytest.raises(FieldError) as refusal:
            structure(data, Outer)
        assert refusal.value.field == field


@pytest.mark.parametrize("data", [None, [], "ms", 1])
def test_only_an_object_makes_a_record(data):
    with pytest.raises(FieldError) as refusal:
        structure(data, Inner)
    assert refusal.value.field == ""
