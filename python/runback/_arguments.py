"""Checks arguments against their annotations, since the C++ module's errors name none."""

import functools
import inspect
import operator
import os
import reprlib
from collections.abc import Callable
from contextlib import suppress
from types import NoneType, UnionType
from typing import Any, ParamSpec, TypeVar, Union, get_args, get_origin

import numpy as np

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")


def instance_of(kind: Any, value: Any) -> Any:
    if not isinstance(value, kind):
        raise TypeError
    return value


def as_int(value: Any) -> int:
    number = operator.index(value)
    if not -(2**31) <= number < 2**31:
        raise OverflowError
    return number


def as_float(value: Any) -> float:
    if isinstance(value, str | bytes | bytearray | memoryview):  # float() would parse these
        raise TypeError
    return float(value)


def as_str(value: Any) -> str:
    return str.encode(value).decode()


def as_bytes(value: Any) -> bytes:
    return bytes(instance_of(bytes | bytearray | memoryview, value))


def as_path(value: Any) -> str:
    if b"\0" in os.fsencode(value):
        raise ValueError
    return os.fsdecode(value)


KINDS: dict[Any, tuple[str, Callable[[Any], Any]]] = {
    NoneType: ("None", lambda value: instance_of(NoneType, value)),
    bool: ("True or False", lambda value: bool(instance_of(bool | np.bool_, value))),
    int: ("an integer of 32 bits", as_int),
    float: ("a number", as_float),
    str: ("a string", as_str),
    bytes: ("bytes", as_bytes),
    bytearray: ("bytes", as_bytes),
    memoryview: ("bytes", as_bytes),
    dict: ("a dictionary", lambda value: instance_of(dict, value)),
    list: ("a list", lambda value: instance_of(list, value)),
    os.PathLike: ("a path", as_path),
}


def converter(name: str, annotation: Any) -> Callable[[Any], Any]:
    is_union = get_origin(annotation) in (Union, UnionType)
    kinds = [
        get_origin(kind) or kind for kind in (get_args(annotation) if is_union else [annotation])
    ]
    if os.PathLike in kinds:
        # Bytes are content where that is allowed, and a string is always a path.
        kinds = sorted(
            (kind for kind in kinds if kind is not str), key=lambda kind: kind is not bytes
        )
    choices = [
        KINDS.get(kind)
        or (f"a {kind.__module__}.{kind.__name__}", functools.partial(instance_of, kind))
        for kind in kinds
    ]
    wanted = " or ".join(dict.fromkeys(words for words, _ in choices))

    def convert(value: Any) -> Any:
        for _, choice in choices:
            with suppress(TypeError, ValueError, OverflowError):
                return choice(value)
        raise TypeError(
            f"{name} must be {wanted}, not {type(value).__name__} {reprlib.repr(value)}"
        )

    return convert


def checked(function: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
    """The function gets plain Python values, also where it was given NumPy's."""
    parameters = inspect.signature(function).parameters.values()
    by_name = {
        each.name: converter(f"{function.__qualname__}(): {each.name}", each.annotation)
        for each in parameters
        if each.annotation is not each.empty
    }
    leading = [each.name for each in parameters if each.kind is each.POSITIONAL_OR_KEYWORD]
    rest = next((each.name for each in parameters if each.kind is each.VAR_POSITIONAL), "")

    def convert(name: str, value: Any) -> Any:
        """Passes on what has no parameter, for Python to refuse."""
        return by_name[name](value) if name in by_name else value

    @functools.wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Result:
        names = leading + [rest] * (len(arguments) - len(leading))
        return function(
            *map(convert, names, arguments),
            **{name: convert(name, value) for name, value in keywords.items()},
        )

    return call
