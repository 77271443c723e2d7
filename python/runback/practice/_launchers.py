"""Which launcher RLBot is to start the game with.

RLBot takes whichever it is told. With Epic's it first closes any Rocket League that is running.
"""

import contextlib
import importlib
import json
import os
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from runback import _core

IS_WINDOWS = sys.platform == "win32"
STEAM_MANIFEST = "steamapps/appmanifest_252950.acf"
EPIC_NAME = "Sugar"


def folder_in(variable: str, otherwise: str) -> Path:
    return Path(os.environ.get(variable) or Path.home() / otherwise)


def text_of(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig", errors="replace")
    except OSError:
        return ""


def object_in(path: Path) -> dict[str, Any]:
    try:
        value = json.loads(text_of(path))
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}


def steam_folders() -> Iterator[Path]:
    if sys.platform == "win32":
        import winreg

        with (
            contextlib.suppress(OSError),
            winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Software\Valve\Steam") as key,
        ):
            yield Path(winreg.QueryValueEx(key, "SteamExe")[0]).parent
    else:
        yield folder_in("XDG_DATA_HOME", ".local/share") / "Steam"
        yield Path.home() / ".steam/steam"
        yield Path.home() / ".steam/root"
        yield Path.home() / ".var/app/com.valvesoftware.Steam/.local/share/Steam"
        yield Path.home() / "snap/steam/common/.local/share/Steam"


def steam_has_game() -> bool:
    libraries = []
    for steam in steam_folders():
        listed = re.findall(r'"path"\s+"([^"]+)"', text_of(steam / "steamapps/libraryfolders.vdf"))
        libraries += [steam, *map(Path, listed)]
    # Unlike Path.exists, this does not raise for a drive that may not be read.
    return any(os.access(library / STEAM_MANIFEST, os.F_OK) for library in libraries)


def epic_has_game() -> bool:
    data = Path(os.environ.get("PROGRAMDATA", "C:/ProgramData"))
    manifests = data.glob("Epic/EpicGamesLauncher/Data/Manifests/*.item")
    return IS_WINDOWS and any(object_in(path).get("AppName") == EPIC_NAME for path in manifests)


def heroic_has_game() -> bool:
    folders = (
        folder_in("APPDATA", "AppData/Roaming")
        if IS_WINDOWS
        else folder_in("XDG_CONFIG_HOME", ".config"),
        Path.home() / ".var/app/com.heroicgameslauncher.hgl/config",
    )
    listing = "heroic/legendaryConfig/legendary/installed.json"
    return any(EPIC_NAME in object_in(folder / listing) for folder in folders)


def legendary_has_game() -> bool:
    listing = folder_in("XDG_CONFIG_HOME", ".config") / "legendary/installed.json"
    return EPIC_NAME in object_in(listing)


HAS_GAME = {
    "steam": steam_has_game,
    "epic": epic_has_game,
    "heroic": heroic_has_game,
    "legendary": legendary_has_game,
}
LAUNCHERS = (*HAS_GAME, "none")


def running_games() -> list[str]:
    """The command line of each, which is empty where it may not be read."""
    psutil = importlib.import_module("psutil")  # it comes with RLBot's client
    return [
        " ".join(process.info["cmdline"] or ())
        for process in psutil.process_iter(["name", "cmdline"])
        if "RocketLeague" in (process.info["name"] or "")
    ]


def choose(named: str | None, say: Callable[[str], None]) -> str:
    """One of LAUNCHERS. Unless the player has named it, it closes no game."""
    if named == "epic" and not IS_WINDOWS:
        raise _core.Error(
            "RLBot starts Epic's launcher only on Windows; use --launcher heroic or legendary"
        )
    if named is not None:
        return named
    if games := running_games():
        if any("-rlbot" in command for command in games):
            return "none"
        raise _core.Error(
            "Rocket League is running, but RLBot must start it; close the game and try again"
        )
    for launcher, has_game in HAS_GAME.items():
        if has_game():
            say(f"Starting the game through {launcher.title()}; --launcher chooses another way.")
            return launcher
    # Steam's is the one that does no harm where it is wrong.
    say("warning: Rocket League was not found, so Steam is tried; --launcher chooses another way")
    return "steam"
