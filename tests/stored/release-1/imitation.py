"""Learns from Rocket League replays which way people steer, and tests that on other matches.

Usage: python imitation.py REPLAY...
"""

import sys
import zlib
from typing import Any

import numpy as np
import runback
from numpy.typing import NDArray

Array = NDArray[Any]


def examples_in(replay: runback.Replay) -> tuple[Array, Array]:
    """What each driver on the ground sees, and whether they then steer left, straight or right."""
    arrays = replay.arrays(fps=10, team_size=4, mirror=True, causal=True)
    usable = arrays["action_mask"] & (arrays.select("observations", "on_ground")[..., 0] > 0)

    def seen(*features: str) -> Array:
        return np.transpose(arrays.select("observations", *features)[usable])

    qx, qy, qz, qw = seen("qx", "qy", "qz", "qw")
    nose_x, nose_y = 1 - 2 * (qy**2 + qz**2), 2 * (qx * qy + qw * qz)

    def from_the_seat(x: Array, y: Array) -> list[Array]:
        return [x * nose_x + y * nose_y, y * nose_x - x * nose_y]

    to_ball = seen("ball_x", "ball_y") - seen("x", "y")
    inputs = [
        *from_the_seat(*to_ball / (np.hypot(*to_ball) + 100)),
        *from_the_seat(*seen("x", "y") / 4000),
        *from_the_seat(*seen("vx", "vy") / 2000),
        *seen("wz") / 2,
    ]
    steer = arrays.select("actions", "steer")[usable][:, 0]
    return np.stack(inputs, axis=1), np.digitize(steer, [-0.3, 0.3])


def fit(inputs: Array, choices: Array) -> Array:
    """Softmax regression by gradient descent."""
    weights = np.zeros((inputs.shape[1], 3), np.float32)
    wanted = np.eye(3, dtype=np.float32)[choices]
    for _ in range(200):
        odds = np.exp(inputs @ weights)
        weights -= inputs.T @ (odds / odds.sum(axis=1, keepdims=True) - wanted) / len(inputs)
    return weights


def main(paths: list[str]) -> None:
    matches: dict[str, list[tuple[Array, Array]]] = {}
    for path in paths:
        replay = runback.read(path)
        if isinstance(replay, runback.Replay):
            # Two recordings of one match must not end up on both sides of the split.
            matches.setdefault(replay.info["guid"] or path, []).append(examples_in(replay))
    if len(matches) < 2:
        sys.exit(f"{__doc__}\nIt needs replays of at least two matches.")
    shuffled = sorted(matches, key=lambda key: zlib.crc32(key.encode()))

    def joined(keys: list[str]) -> tuple[Array, Array]:
        inputs, choices = zip(*(pair for key in keys for pair in matches[key]), strict=True)
        return np.pad(np.concatenate(inputs), [(0, 0), (0, 1)], constant_values=1), np.concatenate(
            choices
        )

    held_out = max(1, len(shuffled) // 4)
    training, (inputs, choices) = joined(shuffled[held_out:]), joined(shuffled[:held_out])
    predicted = (inputs @ fit(*training)).argmax(axis=1)
    print(f"Held out: {held_out} of {len(matches)} matches, {len(choices)} decisions")
    print(
        f"Always the commonest choice: {np.mean(choices == np.bincount(training[1]).argmax()):.1%}"
    )
    print(f"The model: {np.mean(choices == predicted):.1%}")


if __name__ == "__main__":
    main(sys.argv[1:])
