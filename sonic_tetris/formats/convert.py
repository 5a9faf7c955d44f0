"""Turns parsed JSON into typed values, and refuses whatever does not fit their annotations.

cattrs walks the types. On its own it coerces, so the hooks here make it strict: a bool is no int,
a string is no number, and only a list is a list. Limits are written as `Annotated[kind, *tests]`.
Named tuples and dataclasses are read from objects, whose unknown fields are ignored.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import is_dataclass
from datetime import datetime
from functools import cache
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

if TYPE_CHECKING:
    from cattrs import Converter

T = TypeVar("T")
_Hook = Callable[[Any, Any], Any]


class FieldError(ValueError):
    """The data do not fit their type."""

    def __init__(self, field: str = "") -> None:
        """`field` is the first bad one of the outermost object, if the fault lies in a field."""
        super().__init__(field)
        self.field = field


def between(least: float, most: float = 1 << 64) -> Callable[[float], bool]:
    """A test for `Annotated`. Both ends are allowed."""
    return lambda number: least <= number <= most


Count = Annotated[int, between(0)]


def structure(data: object, kind: type[T]) -> T:
    """Raises FieldError."""
    try:
        return _converter().structure(data, kind)
    except ExceptionGroup as faults:
        notes = getattr(faults.exceptions[0], "__notes__", [None])
        raise FieldError(getattr(notes[-1], "name", "")) from None
    except ValueError:
        raise FieldError from None


@cache
def _converter() -> "Converter":
    # Importing cattrs takes about 25 ms, and the game's first sound does not need it.
    from cattrs import Converter
    from cattrs.cols import is_namedtuple, namedtuple_dict_structure_factory

    converter = Converter()
    hook_of = converter.get_structure_hook

    def from_object(hook: _Hook) -> _Hook:
        return lambda value, kind: hook(_exactly(value, dict), kind)

    def tested(kind: Any) -> _Hook:
        base, *tests = get_args(kind)
        hook = hook_of(base)

        def convert(value: Any, _: Any) -> Any:
            value = hook(value, base)
            for test in tests:
                if not test(value):
                    raise FieldError
            return value

        return convert

    def first_that_fits(kind: Any) -> _Hook:
        hooks = [(hook_of(each), each) for each in get_args(kind)]

        def convert(value: Any, _: Any) -> Any:
            if value is None and NoneType in get_args(kind):
                return None
            for hook, each in hooks:
                with suppress(ValueError, ExceptionGroup):
                    return hook(value, each)
            raise FieldError

        return convert

    def listed(kind: Any) -> _Hook:
        """Stops at the first bad item, where cattrs would keep an error for each of a million."""
        make, item = get_origin(kind), get_args(kind)[0]
        hook = hook_of(item)
        return lambda value, _: make(hook(each, item) for each in _exactly(value, list))

    for plain in (bool, int, str, NoneType):
        converter.register_structure_hook(plain, _exactly)
    converter.register_structure_hook(float, _number)
    converter.register_structure_hook(datetime, _datetime)
    converter.register_structure_hook_func(_is(Literal), _literal)
    factory = converter.register_structure_hook_factory
    factory(_is(Annotated), tested)
    factory(_is(Union, UnionType), first_that_fits)
    factory(lambda kind: _is(list)(kind) or get_args(kind)[1:] == (...,), listed)
    factory(_is(dict), lambda kind: from_object(converter.gen_structure_mapping(kind)))
    factory(is_dataclass, lambda kind: from_object(converter.gen_structure_attrs_fromdict(kind)))
    factory(
        is_namedtuple, lambda kind: from_object(namedtuple_dict_structure_factory(kind, converter))
    )
    return converter


def _is(*origins: object) -> Callable[[Any], bool]:
    return lambda kind: get_origin(kind) in origins


def _exactly(value: Any, kind: Any) -> Any:
    if type(value) is not kind:
        raise FieldError
    return value


def _number(value: Any, _: Any) -> float:
    """Many writers of JSON turn 1.0 into 1."""
    if type(value) not in (int, float) or not abs(value) < 1e308:
        raise FieldError
    return float(value)


def _datetime(value: Any, _: Any) -> datetime:
    return datetime.fromisoformat(_exactly(value, str))


def _literal(value: Any, kind: Any) -> Any:
    if not any(type(value) is type(each) and value == each for each in get_args(kind)):
        raise FieldError
    return value
