import warnings
from typing import Any, TypeAlias

from runback import _core
from runback._arguments import checked
from runback._common import AnyPath, Json

One: TypeAlias = bytes | dict[str, Any] | None
Several: TypeAlias = bytes | list[Any] | tuple[Any, ...] | None

# In the order of the C++ writer.
PARTS = (
    *("action", "player", "status", "skills", "buffs", "items", "mobiles"),
    *("deleted_items", "deleted_mobiles", "popup", "vendor", "messages"),
)
# What `state()` works out from the parts, and what it says about them.
OTHER_KEYS = {
    *("step", "intact", "backpack", "equipped", "mount", "held", "bank", "corpses"),
    *("vendor_step", "statics", "land", "file", "warnings"),
}


class RecordingWriter:
    """Writes a UoService recording step by step, storing only what changes."""

    def __init__(self) -> None:
        self._core = _core.Writer()
        # Of the last whole state. The caller may go on to change that in place.
        self._serials: dict[str, set[int]] = {"items": set(), "mobiles": set()}
        self._filled: set[str] = set()
        self._messages = 0
        self._vendor_step: int | None = None

    @property
    def steps(self) -> int:
        return self._core.steps()

    @checked
    def add_step(
        self,
        state: dict[str, Any] | None = None,
        *,
        action: One = b"",
        player: One = b"",
        status: One = b"",
        skills: Several = b"",
        buffs: Several = b"",
        items: Several = b"",
        mobiles: Several = b"",
        deleted_items: Several = b"",
        deleted_mobiles: Several = b"",
        popup: Several = b"",
        vendor: Several = b"",
        messages: Several = b"",
    ) -> None:
        """Takes a whole state as `Recording.state` gives it, or only the news of a step.

        Each piece of news is in the shape that a state has it, or is the recorder's serialised
        protobuf message. An empty one means that nothing has changed.
        """
        things = (items, mobiles, deleted_items, deleted_mobiles)
        values = (action, player, status, skills, buffs, *things, popup, vendor, messages)
        if state is None:
            self._core.add_step(
                self._encoded(dict(zip(PARTS, values, strict=True))), False, True, False
            )
        elif any(values):
            raise _core.Error("give either a whole state or its parts, and not both")
        else:
            self._add_state(state)

    def to_bytes(self) -> bytes:
        return self._core.to_bytes()

    @checked
    def save(self, path: AnyPath, *, replace: bool = False) -> None:
        """The file appears whole or not at all. Only `replace` overwrites a different one."""
        self._core.save(path, replace)

    def _encoded(self, parts: Json) -> tuple[bytes, ...]:
        def encode(name: str, value: Any) -> bytes:
            try:
                return value if isinstance(value, bytes) else _core.encode_part(name, value)
            except _core.Error as error:
                raise _core.Error(f"step {self.steps}, {name}: {error}") from None

        return tuple(encode(name, parts.get(name) or b"") for name in PARTS)

    def _add_state(self, state: Json) -> None:
        if unknown := state.keys() - PARTS - OTHER_KEYS:
            raise _core.Error(f"step {self.steps}: a state has no key {min(map(repr, unknown))}")
        messages = state.get("messages") or []
        parts = state | {"messages": messages[self._messages :]}
        self._encoded({name: state.get(name) for name in self._serials})  # names a bad entry
        serials = {
            name: {thing.get("serial", 0) for thing in state[name] or []}
            if name in state
            else known
            for name, known in self._serials.items()
        }
        for name, known in self._serials.items():
            parts[f"deleted_{name}"] = sorted(known - serials[name])
        vendor_step = state.get("vendor_step", self._vendor_step)
        is_lost = "action" in state and state["action"] is None
        self._core.add_step(
            self._encoded(parts),
            vendor_step != self._vendor_step,
            bool(state.get("intact", True)),
            is_lost,
        )
        self._serials, self._vendor_step = serials, vendor_step
        self._messages = max(self._messages, len(messages))
        self._warn_of_losses(state)

    def _warn_of_losses(self, state: Json) -> None:
        lists = {"skills", "buffs", "vendor", "popup"} & state.keys()
        emptied = {name for name in lists & self._filled if not state[name]}
        self._filled = (self._filled - lists) | {name for name in lists if state[name]}
        if (state.get("action") or {}).get("name") == "choose_popup_entry":
            emptied.discard("popup")
        for name in sorted(emptied):
            warnings.warn(f"a recording cannot say that {name} became empty", stacklevel=5)
        if state.get("statics") and not state.get("land"):
            warnings.warn("statics are left out, since generation F2 has none", stacklevel=5)
