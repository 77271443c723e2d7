import json
from typing import Any

from runback import _core
from runback._common import Json, parsed
from runback.practice._simulation import Driver, Simulation, host_with


def rehearse(
    drill: dict[str, Any],
    driver: str | Driver = "absent",
    *,
    bots: Driver | None = None,
    opponents: str = "recorded",
    teammates: str = "recorded",
    mirror: bool = False,
    variation: float = 0,
    seed: int = 0,
) -> Json:
    """Plays one attempt at a scenario in RocketSim, and returns its `outcome` and `success`.

    `driver` is "absent", "recorded", or a function that is called on each tick with RocketSim's
    arena and the player's car, and returns RLGym's eight numbers. `opponents` and `teammates` are
    "recorded", "none", or "reacting", for which `bots` is such a function too.
    """
    if not isinstance(drill, dict):
        raise TypeError("drill must be a scenario, as read_scenario and read_pack give them")
    if "reacting" in (opponents, teammates) and bots is None:
        raise _core.Error("reacting cars need a function to drive them; give it as bots")
    if not 0 <= variation <= 1:
        raise _core.Error("variation must be from 0 to 1")
    options = _core.Options(mirror, 1, opponents, teammates, False, variation, seed % 2**32)
    return attempt(json.dumps(drill), driver, options, bots)


def attempt(
    drill: _core.Entry | str,
    driver: str | Driver,
    options: _core.Options,
    bots: Driver | None = None,
) -> Json:
    engine = _core.Engine(drill, host_with(bots))
    engine.set_options(options)
    named: dict[str, Driver | None] = {
        "absent": None,
        "recorded": lambda arena, car: engine.recorded_controls(),
    }
    if isinstance(driver, str) and driver not in named:
        raise _core.Error(f'driver must be "absent", "recorded" or a function, and not {driver!r}')
    simulation = Simulation(engine, named[driver] if isinstance(driver, str) else driver, bots)
    engine.begin_at_once()
    while not engine.is_finished():
        simulation.step()
    return parsed(engine.attempt())
