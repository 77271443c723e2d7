from typing import NamedTuple

from runback import _core
from runback._arguments import checked
from runback._common import AnyPath, Arrays, Json, parsed


class PlaceArrays(NamedTuple):
    """The names of the arrays that go with a list. None where it has no such array."""

    serials: str | None
    types: str | None
    mask: str | None


def names_by_type(text: str) -> dict[int, str]:
    return {int(number): " or ".join(names) for number, names in parsed(text).items()}


class Recording:
    """A UoService recording, from `runback.read`. Safe to share between threads."""

    table_names = tuple(_core.Recording.table_names())
    action_names = tuple(_core.action_names)
    """By the feature `kind` of the array `actions`."""
    place_names = tuple(name for name, *_ in _core.places)
    """By the features `source_array` and `target_array` of the array `action_places`."""
    place_arrays = tuple(PlaceArrays(*(name or None for name in row[1:])) for row in _core.places)
    """By the same features: the arrays that say which thing is at a place."""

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
        self,
        step: int,
        *,
        uo_path: AnyPath | None = None,
        facet: int = 1,
        radius: int = 12,
        x_maps: bool = False,
    ) -> Json:
        """The world after a step, as `runback state --json`; with `uo_path`, its terrain too."""
        return parsed(self._core.state(step, uo_path, facet, radius, x_maps))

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
        x_maps: bool = False,
        per_decision: bool = False,
        transitions: bool = False,
    ) -> Arrays:
        """Each usable action with the state before it, and that many of the nearest things.

        `collapse_idle` makes one row of each run of idle steps. `per_decision` also makes one of
        each walk from a tile. `uo_path` adds the terrain. `transitions` adds the rewards, the ends
        of episodes and the next observations.
        """
        sight = _core.SightOptions(mobiles, items, uo_path, facet, radius, x_maps)
        arrays, after = self._core.arrays(sight, collapse_idle, per_decision, transitions)
        return Arrays({**arrays, **{f"next_{name}": array for name, array in after.items()}})

    def replies(self) -> list[bytes]:
        """For each step, what the service would have answered to `ReadObs`, serialised."""
        return self._core.replies()

    @property
    def type_names(self) -> dict[int, str]:
        """The name of each type of a mobile, item, offer or popup entry in this recording."""
        return names_by_type(self._core.type_names())

    @staticmethod
    def type_of(name: str) -> int:
        """The number that the arrays `*_types` have for a thing of this name, below 65,536."""
        return _core.type_of(name)
