"""The row of a table of discrete actions that moves a car most like a human's controls."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from runback import _core
from runback._common import Arrays

Array = NDArray[Any]

# How much each of the eight controls counts, and then a flip's direction. What has no effect where
# the car is counts a little, since the car may land or take off within the step.
ON_GROUND = (1, 2, 0.01, 0.01, 0.01, 1000, 100, 1, 0, 0)
IN_THE_AIR = (0.02, 0.01, 1, 1, 1, 1000, 100, 0.01, 0, 0)
SECOND_PRESS = (0.02, 0.01, 0.01, 0.01, 0.01, 1000, 100, 0.01, 10, 10)
DODGE_DEADZONE = 0.5


def effects_of(controls: Array) -> Array:
    """The controls as the game takes them, and the direction in which they would flip a car."""
    _, _, pitch, yaw, roll, _, boost, _ = controls.T
    direction = np.stack([-pitch, yaw + roll], axis=1)
    direction /= np.maximum(np.linalg.norm(direction, axis=1, keepdims=True), 1e-6)
    direction[abs(pitch) + abs(yaw) + abs(roll) < DODGE_DEADZONE] = 0
    effects = np.hstack([controls, direction])
    effects[boost > 0, 0] = 1  # boost implies full throttle
    return effects


def nearest_rows(arrays: Arrays, table: Array) -> Array:
    if "controls" not in arrays:
        raise _core.Error("these arrays have no controls: ask for them with controls=True")
    if table.ndim != 2 or table.shape[1] != 8 or len(table) == 0:
        raise _core.Error(f"a table of actions has rows of eight numbers, and not {table.shape}")
    usable = arrays["action_mask"]
    jumps = arrays.select("controls", "jump")[..., 0] > 0
    is_held = np.zeros_like(jumps)
    is_held[1:] = jumps[:-1]
    on_ground, has_flip = arrays.select("observations", "on_ground", "has_flip")[usable].T > 0
    weights = np.select(
        [
            (on_ground & ~jumps[usable])[:, None],
            (~on_ground & has_flip & (jumps & ~is_held)[usable])[:, None],
        ],
        [np.array(ON_GROUND), np.array(SECOND_PRESS)],
        np.array(IN_THE_AIR),
    )
    wanted, offered = effects_of(arrays["controls"][usable].astype(float)), effects_of(table)
    # The weighted squared distance, less the term that is the same for every row of the table.
    costs = weights @ (offered**2).T - 2 * (weights * wanted) @ offered.T
    rows = np.full(usable.shape, -1)
    rows[usable] = costs.argmin(axis=1)
    return rows
