import json
import sys
import warnings
from collections.abc import Iterable, Mapping
from os import PathLike
from typing import Any, TypeAlias

from numpy.typing import NDArray

from runback._arguments import checked
from runback._core import Error

AnyPath: TypeAlias = str | PathLike[str]
Json: TypeAlias = dict[str, Any]


def parsed(text: str) -> Json:
    value: Json = json.loads(text)
    return value


def printable(text: str) -> str:
    """Spells out what a terminal would act on."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


class Arrays(dict[str, NDArray[Any]]):
    """NumPy arrays by name. `features[name]` names the last axis of those that have features."""

    @checked
    def __init__(self, named: Mapping[str, tuple[NDArray[Any], list[str]]]) -> None:
        super().__init__({name: array for name, (array, _) in named.items()})
        self.features = {name: features for name, (_, features) in named.items() if features}

    @checked
    def select(self, name: str, *features: str) -> NDArray[Any]:
        """An array with only these features, in this order."""
        known = self.features.get(name, [])
        for feature in features:
            if feature not in known:
                raise Error(f"{name} has no feature {feature!r}; it has: {', '.join(known)}")
        return self[name][..., [known.index(feature) for feature in features]]


def say(text: str) -> None:
    print(printable(text), file=sys.stderr)


def warn_of(texts: Iterable[str]) -> None:
    """For a public function, so that each warning points at the line that called it."""
    for text in texts:
        warnings.warn(printable(text), stacklevel=4)
