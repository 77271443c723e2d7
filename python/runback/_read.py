import os
from pathlib import Path

from runback import _core
from runback._arguments import checked
from runback._common import AnyPath, printable, warn_of
from runback._rocket_league import Replay
from runback._uoservice import Recording


def open_content(content: _core.Content, path: AnyPath) -> Replay | Recording:
    if content.is_uoservice(path):
        return Recording(_core.Recording(content))
    return Replay(_core.Replay(content, path))


def damage_of(opened: Replay | Recording) -> list[str]:
    """Its warnings, without the one that only explains a score."""
    return opened._damage


@checked
def read(
    source: AnyPath | bytes | bytearray | memoryview, *, strict: bool | int | None = False
) -> Replay | Recording:
    """Opens a Rocket League replay or a UoService recording, told apart by its content.

    Damage in a file that can still be read is a warning, or with `strict` an Error.
    """
    prefix = ""
    try:
        if isinstance(source, bytes | bytearray | memoryview):
            opened = open_content(_core.Content.copy(bytes(source)), "")
        else:
            prefix = f"{os.fspath(source)}: "
            opened = open_content(_core.Content.read(source), source)
    except _core.Error as error:
        raise _core.Error(f"{prefix}{error}") from None

    if strict and damage_of(opened):
        raise _core.Error(printable(prefix + damage_of(opened)[0]))
    warn_of(prefix + warning for warning in opened.info["warnings"])
    return opened


@checked
def files_in(path: AnyPath) -> list[Path]:
    """The replays and recordings below a folder or in a zip file, as paths that `read` takes."""
    return _core.find_files([path])
