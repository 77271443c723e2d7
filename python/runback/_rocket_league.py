from typing import TypeAlias

from runback import _core
from runback._arguments import checked
from runback._common import AnyPath, Arrays, Json, parsed, warn_of

Kinds: TypeAlias = str | list[str] | tuple[str, ...] | None


def kind_names(kind: Kinds) -> list[str]:
    return [kind] if isinstance(kind, str) else [str(name) for name in kind or []]


def player_text(player: int | str | None) -> str | None:
    return player if player is None or isinstance(player, str) else f"id:{player}"


class Replay:
    """A Rocket League match, from `runback.read`. Safe to share between threads."""

    table_names = tuple(_core.Replay.table_names())

    @checked
    def __init__(self, core: _core.Replay) -> None:
        self._core = core
        self.info: Json = parsed(core.info())
        """As `runback info --json`: players, goals, marks, warnings and more."""
        self._damage = core.damage()

    @checked
    def table(self, name: str, *, fps: float | None = None, live: bool = False) -> _core.Table:
        """At the replay's own frames, or `fps` times a second; with `live`, only during play."""
        return self._core.table(name, fps, live)

    def stats(self) -> Json:
        """As `runback stats --json`."""
        return parsed(self._core.stats())

    @checked
    def arrays(
        self,
        *,
        fps: float | None = None,
        team_size: int = 3,
        mirror: bool = False,
        causal: bool = False,
        controls: bool = False,
    ) -> Arrays:
        """Live play as observations and actions, with `team_size` slots for each team.

        `mirror` turns orange's view round, so that everyone attacks +y. `causal` estimates a
        state between two records from the earlier one alone. `controls` adds RLGym's action.
        """
        return Arrays(self._core.arrays(fps, team_size, mirror, causal, controls))

    @checked
    def scenarios(
        self,
        *,
        mark: int | None = None,
        goal: int | None = None,
        frame: int | None = None,
        before: float = 10,
        after: float | None = None,
        player: int | str | None = None,
        takeover: float | None = None,
        kind: Kinds = None,
    ) -> list[Json]:
        """One scenario for each marked moment, or for the mark, goal, frame or kinds chosen.

        Marks and goals count from 1. `player` is an id or a name. `json.dump` saves a scenario.
        """
        if sum(choice is not None for choice in (mark, goal, frame, kind)) > 1:
            raise _core.Error("choose at most one of mark, goal, frame and kind")
        kinds = None if kind is None else kind_names(kind)
        texts, warnings = self._core.scenarios(
            mark, goal, frame, kinds, before, after, player_text(player), takeover
        )
        warn_of(warnings)
        return [parsed(text) for text in texts]

    @checked
    def find(self, *, kind: Kinds = None, player: int | str | None = None) -> list[Json]:
        """The `moments` of `runback find --json`. `kind` is a name or several; by default all."""
        found = parsed(self._core.find(kind_names(kind), player_text(player)))
        warn_of(found["warnings"])
        return list(found["moments"])


@checked
def read_marks(path: AnyPath) -> Json:
    """As `runback marks --json`. It reads a few kilobytes of the replay."""
    return parsed(_core.read_marks(path))


@checked
def read_scenario(path: AnyPath) -> Json:
    """Reads and validates a scenario file."""
    return parsed(_core.read_scenario(path))
