"""Searching many replays, and packs of drills."""

import datetime
import json
from pathlib import Path
from typing import Any

from runback import _core
from runback._arguments import checked
from runback._common import AnyPath, Json, parsed, warn_of
from runback._rocket_league import Kinds, kind_names, player_text


@checked
def find(
    paths: AnyPath | list[Any] | tuple[Any, ...],
    *,
    kind: Kinds = None,
    player: int | str | None = None,
    since: str | datetime.date | None = None,
    last: int | None = None,
) -> list[Json]:
    """The lines of `runback find --json`, for a file, a folder or several, the newest first.

    A file that cannot be read has an `error` and no moments.
    """
    if last is not None and last < 1:
        raise _core.Error("last must be 1 or more")
    several = paths if isinstance(paths, list | tuple) else [paths]
    day = since.strftime("%Y-%m-%d") if isinstance(since, datetime.date) else since
    lines, warnings = _core.find(
        [Path(path) for path in several], kind_names(kind), player_text(player), day, last
    )
    warn_of(warnings)
    return [parsed(line) for line in lines]


@checked
def read_pack(path: AnyPath) -> Json:
    """The pack's `title`, and its `drills` in order, each a scenario."""
    title, drills = _core.unpack(path)
    return {"title": title, "drills": [parsed(drill) for drill in drills]}


@checked
def write_pack(
    path: AnyPath,
    drills: list[Any] | tuple[Any, ...],
    *,
    title: str | None = None,
    replace: bool = False,
) -> None:
    """Writes scenarios as a pack. Its title is by default the file's name."""
    texts = [json.dumps(drill) for drill in drills]
    _core.write_pack(path, Path(path).stem if title is None else title, texts, replace)
