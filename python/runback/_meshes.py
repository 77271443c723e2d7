"""RocketSim itself, and the arena's walls, which it takes only once for a process."""

import functools
import importlib
import importlib.util
import tempfile
from pathlib import Path
from types import ModuleType

from runback import _core

OWN = "own"

_loaded: list[bytes] | None = None


@functools.cache
def rocketsim() -> ModuleType:
    try:
        return importlib.import_module("RocketSim")
    except ImportError:
        raise _core.Error(
            'this needs RocketSim: run `pip install ".[sim]"` in runback\'s checkout'
        ) from None


def rlgyms_meshes() -> Path | None:
    """The folder of the game's meshes in RLGym's package, if that is installed."""
    try:
        package = importlib.util.find_spec("rlgym.rocket_league")
    except ImportError:
        return None
    if package is None or package.origin is None:
        return None
    return Path(package.origin).parent / "sim/collision_meshes"


def files_of(meshes: str | Path) -> list[bytes]:
    if meshes == OWN:
        return [_core.arena_mesh()]
    folder = Path(meshes, "soccar") if Path(meshes, "soccar").is_dir() else Path(meshes)
    files = []
    for path in sorted(folder.glob("*.cmf")):
        try:
            files.append(path.read_bytes())
            _core.require_collision_file(files[-1])
        except (OSError, _core.Error) as error:
            raise _core.Error(f"{path}: {error}") from None
    if not files:
        raise _core.Error(f"{meshes}: it has no collision meshes, which end in .cmf")
    return files


def load_meshes(wanted: str | None = None) -> None:
    """RLGym's are the default, since its own engine would get whatever is loaded first."""
    global _loaded
    if _loaded is None:
        default = rlgyms_meshes() or OWN
        meshes = default if wanted is None else wanted
        files = files_of(meshes)
        try:
            give_to_rocketsim(meshes, files)
        except RuntimeError as error:
            if "inited" not in str(error):
                raise _core.Error(f"{meshes}: {error}") from None
            # RLGym was first, or else the caller, with meshes that we cannot know.
            files = [] if default == OWN else files_of(default)
        _loaded = files
    if wanted is not None and files_of(wanted) != _loaded:
        raise _core.Error("RocketSim has other meshes already, and takes them only once")


def give_to_rocketsim(meshes: str | Path, files: list[bytes]) -> None:
    if meshes != OWN and Path(meshes, "soccar").is_dir():  # it may have other modes' meshes too
        rocketsim().init(str(meshes))
        return
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "soccar").mkdir()
        for number, file in enumerate(files):
            Path(folder, f"soccar/{number}.cmf").write_bytes(file)
        rocketsim().init(folder)
