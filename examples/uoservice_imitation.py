"""Learns from UoService recordings what people do next, and tests that on other files.

Usage: python uoservice_imitation.py RECORDING...
"""

import sys
import warnings
import zlib
from pathlib import Path
from typing import Any

import numpy as np
import runback
from numpy.typing import NDArray

Array = NDArray[Any]
KINDS = len(runback.Recording.action_names)
WALK = runback.Recording.action_names.index("walk")
# A choice is a kind of action, or one of a walk's eight directions.
CHOICES = KINDS + 8


def examples_in(recording: runback.Recording, per_decision: bool) -> tuple[Array, Array, Array]:
    """What the player sees, what they chose last, and what they choose now."""
    arrays = recording.arrays(per_decision=per_decision)
    kind, direction = arrays.select("actions", "kind", "direction").T
    choices = np.where(kind == WALK, KINDS + direction % 8, kind)
    last = np.roll(choices, 1)
    place = arrays.select("player", "x", "y")
    has_moved = (place != np.roll(place, 1, axis=0)).any(axis=1)
    nearest = arrays.select("mobiles", "dx", "dy")[:, 0]
    seen = [
        np.eye(CHOICES)[last] * has_moved[:, None],
        np.eye(CHOICES)[last] * ~has_moved[:, None],
        nearest / (np.abs(nearest).max(axis=1, keepdims=True, initial=0) + 1),
        *(arrays[f"{name}_mask"][:, :1] for name in ("held", "popup", "corpse_item", "offer")),
    ]
    return np.concatenate(seen, axis=1, dtype=np.float32)[1:], last[1:], choices[1:]


def fit(inputs: Array, choices: Array) -> Array:
    """Softmax regression by gradient descent, on each different example once."""
    rows, counts = np.unique(np.column_stack([inputs, choices]), axis=0, return_counts=True)
    inputs, wanted = rows[:, :-1], np.eye(CHOICES)[rows[:, -1].astype(int)]
    shares = counts[:, None] / counts.sum()
    # Larger steps for inputs that are seldom there.
    steps = 1 / ((shares * inputs**2).sum(axis=0)[:, None] + 0.01)
    weights = np.zeros((inputs.shape[1], CHOICES))
    for _ in range(200):
        odds = np.exp(inputs @ weights)
        weights -= steps * (inputs.T @ (shares * (odds / odds.sum(axis=1, keepdims=True) - wanted)))
    return weights


def report(recordings: list[runback.Recording], per_decision: bool) -> None:
    """Each file is predicted by a model that has not seen its quarter of the files."""
    files = [examples_in(recording, per_decision) for recording in recordings]
    right = np.zeros(3)
    for quarter in range(min(4, len(files))):
        others = [file for number, file in enumerate(files) if number % 4 != quarter]
        inputs, _, choices = map(np.concatenate, zip(*others, strict=True))
        weights = fit(inputs, choices)
        for inputs, last, choices in files[quarter::4]:
            guesses = (0, last, (inputs @ weights).argmax(axis=1))
            right += [np.sum(choices == guess) for guess in guesses]
    count = sum(len(choices) for _, _, choices in files)
    idle, repeat, model = right / count
    print(
        f"{count} rows, one for each {'decision' if per_decision else 'step'}: always idle "
        f"{idle:.1%}, the last action again {repeat:.1%}, the model {model:.1%}"
    )


def main(paths: list[str]) -> None:
    warnings.simplefilter("ignore")  # every real recording has lost its end
    recordings = []
    for path in sorted(paths, key=lambda path: zlib.crc32(Path(path).name.encode())):
        try:
            recording = runback.read(path)
        except runback.Error as error:
            print(error, file=sys.stderr)
            continue
        if isinstance(recording, runback.Recording) and len(recording.arrays()["step"]) > 1:
            recordings.append(recording)
    if len(recordings) < 2:
        sys.exit(f"{__doc__}\nIt needs at least two recordings with actions.")
    for per_decision in (False, True):
        report(recordings, per_decision)


if __name__ == "__main__":
    main(sys.argv[1:])
