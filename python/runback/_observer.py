import operator
from typing import Any, Protocol, SupportsIndex, TypeAlias

from runback import _core
from runback._arguments import checked
from runback._common import AnyPath, Arrays
from runback._uoservice import Recording, names_by_type

Thing: TypeAlias = SupportsIndex | tuple[str | SupportsIndex, SupportsIndex] | None
"""A place in the last observation as (array, index), or a serial."""


class Message(Protocol):
    def SerializeToString(self) -> bytes: ...


def whole(name: str, value: Any, lowest: int = 0, bits: int = 32) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(
            f"Observer.action(): {name} must be an integer, not {type(value).__name__}"
        ) from None
    if not lowest <= number < 2**bits:
        raise _core.Error(f"{name} cannot be {number}")
    return number


def thing(name: str, value: Any) -> int | tuple[int, int]:
    if value is None or isinstance(value, str):
        return whole(name, value or 0)
    try:
        array, index = value
    except TypeError:
        return whole(name, value)
    except ValueError:
        raise TypeError(f"Observer.action(): {name} must be (array, index) or a serial") from None
    if isinstance(array, str):
        if array not in Recording.place_names:
            known = ", ".join(Recording.place_names)
            raise _core.Error(f"there is no array {array!r}; places are in: {known}")
        array = Recording.place_names.index(array)
    return whole(f"{name}'s array", array, -1, 31), whole(f"{name}'s index", index, -1, 31)


class Observer:
    """Stands between a running UoService and a model. The options are `Recording.arrays`'s."""

    @checked
    def __init__(
        self,
        *,
        mobiles: int = 8,
        items: int = 16,
        uo_path: AnyPath | None = None,
        facet: int = 1,
        radius: int = 8,
        x_maps: bool = False,
    ) -> None:
        self._core = _core.Observer(
            _core.SightOptions(mobiles, items, uo_path, facet, radius, x_maps)
        )

    def update(self, reply: bytes | Message) -> Arrays | None:
        """Takes each answer to `ReadObs`, in order, and gives one row of the arrays of training.

        There is none before the login.
        """
        if hasattr(reply, "SerializeToString"):
            reply = reply.SerializeToString()
        if not isinstance(reply, bytes | bytearray | memoryview):
            raise TypeError(
                "Observer.update(): reply must be bytes or a protobuf message, "
                f"not {type(reply).__name__}"
            )
        arrays = self._core.update(bytes(reply))
        return Arrays(arrays) if arrays else None

    def action(
        self,
        kind: str | SupportsIndex,
        *,
        direction: SupportsIndex = 0,
        run: bool = False,
        source: Thing = None,
        target: Thing = None,
        index: SupportsIndex = 0,
        amount: SupportsIndex = 0,
        paperdoll: bool = False,
    ) -> bytes:
        """The serialised message for `WriteAct`, from the features of a row of training.

        The next `update` takes it that the last of these messages was sent.
        """
        if not isinstance(kind, str):
            number = whole("kind", kind)
            if number >= len(Recording.action_names):
                raise _core.Error(f"kind cannot be {number}")
            kind = Recording.action_names[number]
        return self._core.action(
            kind,
            thing("source", source),
            thing("target", target),
            whole("direction", direction),
            whole("index", index),
            whole("amount", amount),
            bool(run),
            bool(paperdoll),
        )

    @property
    def type_names(self) -> dict[int, str]:
        """As `Recording.type_names`, for the last observation."""
        return names_by_type(self._core.type_names())
