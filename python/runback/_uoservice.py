from runback import _core
from runback._arguments import checked
from runback._common import AnyPath, Arrays, Json, parsed


class Recording:
    """A UoService recording, from `runback.read`. Safe to share between threads."""

    table_names = tuple(_core.Recording.table_names())
    action_names = tuple(_core.action_names)
    """By the feature `kind` of the array `actions`."""

    @checked
    def __init__(self, core: _core.Recording) -> None:
        self._core = core
        self.info: Json = parsed(core.info())
        """As `runback info --json`: generation, steps, lost steps, warnings and more."""
        self._damage: list[str] = self.info["warnings"]

    @checked
    def table(self, name: str) -> _core.Table:
        return self._core.table(name)

    @checked
    def state(
        self, step: int, *, uo_path: AnyPath | None = None, facet: int = 1, radius: int = 12
    ) -> Json:
        """The world after a step, as `runback state --json`; with `uo_path`, its terrain too."""
        return parsed(self._core.state(step, uo_path, facet, radius))

    @checked
    def arrays(
        self,
        *,
        mobiles: int = 8,
        items: int = 16,
        collapse_idle: bool = False,
        uo_path: AnyPath | None = None,
        facet: int = 1,
        radius: int = 8,
    ) -> Arrays:
        """Each usable action with the state before it, and that many of the nearest things.

        `collapse_idle` makes one row of each run of idle steps. `uo_path` adds the terrain.
        """
        return Arrays(self._core.arrays(mobiles, items, collapse_idle, uo_path, facet, radius))


class RecordingWriter:
    """Writes a UoService recording step by step, storing only what changes."""

    def __init__(self) -> None:
        self._core = _core.Writer()

    @property
    def steps(self) -> int:
        return self._core.steps()

    @checked
    def add_step(
        self,
        *,
        action: bytes = b"",
        player: bytes = b"",
        status: bytes = b"",
        skills: bytes = b"",
        buffs: bytes = b"",
        items: bytes = b"",
        mobiles: bytes = b"",
        deleted_items: bytes = b"",
        deleted_mobiles: bytes = b"",
        popup: bytes = b"",
        vendor: bytes = b"",
        messages: bytes = b"",
    ) -> None:
        """Takes the recorder's serialised protobuf messages. An empty one means no news."""
        things = (items, mobiles, deleted_items, deleted_mobiles)
        self._core.add_step(
            (action, player, status, skills, buffs, *things, popup, vendor, messages)
        )

    def to_bytes(self) -> bytes:
        return self._core.to_bytes()

    @checked
    def save(self, path: AnyPath, *, replace: bool = False) -> None:
        """The file appears whole or not at all. Only `replace` overwrites a different one."""
        self._core.save(path, replace)
