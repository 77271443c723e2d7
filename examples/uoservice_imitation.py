"""Learns from UoService recordings what people do next, and tests that on other files.

Usage: python uoservice_imitation.py [--save MODEL.npz] RECORDING...
"""

import argparse
import sys
import warnings
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import runback
from numpy.typing import NDArray
from runback import Arrays, Recording

Array = NDArray[Any]
KINDS = Recording.action_names
IDLE, WALK = KINDS.index("idle"), KINDS.index("walk")
# A choice is a kind of action, or one of a walk's eight directions.
CHOICES = len(KINDS) + 8
NO_PLACE = (-1, -1)
NEED_A_TARGET = [
    KINDS.index(kind)
    for kind in ("double_click", "pick_up", "drop", "ask_for_popup", "choose_popup_entry")
]


def inputs_of(arrays: Arrays, last: Array, deed: Array, has_moved: Array) -> Array:
    """The same for a recording's rows and for a live one. `deed` is the last choice but idling."""
    one_hot = np.eye(CHOICES)
    masks = [arrays[f"{name}_mask"][:, :1] for name in ("held", "popup", "corpse_item", "offer")]
    corpse_is_near = arrays.select("items", "corpse").any(axis=1)
    was_idle = (last == IDLE)[:, None]
    return np.column_stack(
        [
            one_hot[last] * has_moved[:, None],
            one_hot[last] * ~has_moved[:, None],
            one_hot[deed] * was_idle,
            *(seen * was_idle for seen in (*masks, corpse_is_near)),
        ]
    )


def things_in(arrays: Arrays, row: int) -> dict[tuple[int, int], int]:
    """The type of the thing at each place. The player has none."""
    things = {(Recording.place_names.index("player"), 0): 0}
    for array, names in enumerate(Recording.place_arrays):
        if names.serials and names.types and names.mask:
            for index in np.flatnonzero(arrays[names.mask][row]):
                things[array, int(index)] = int(arrays[names.types][row, index])
    return things


class Decisions:
    """One recording's, with what the player chose before each."""

    def __init__(self, name: str, arrays: Arrays) -> None:
        self.name, self.arrays = name, arrays
        self.kinds, direction, self.steps = arrays.select("actions", "kind", "direction", "steps").T
        self.choices = np.where(self.kinds == WALK, len(KINDS) + direction % 8, self.kinds)
        self.targets = [*map(tuple, arrays.select("action_places", "target_array", "target_index"))]
        self.last = np.concatenate([[IDLE], self.choices[:-1]])
        deed_rows = np.maximum.accumulate(np.arange(len(self.last)) * (self.last != IDLE))
        place = arrays.select("player", "x", "y")
        has_moved = np.abs(np.diff(place, axis=0, prepend=place[:1])).sum(axis=1) > 0
        self.inputs = inputs_of(arrays, self.last, self.last[deed_rows], has_moved)


@dataclass
class Model:
    weights: Array
    targets: Array  # rows of kind, array and type, the commonest first
    steps: Array  # how long each choice usually lasts

    def decide(
        self, inputs: Array, last: int, arrays: Arrays, row: int
    ) -> tuple[int, tuple[int, int]]:
        """The likeliest choice that is possible, and the place of its target."""
        things = things_in(arrays, row)
        for choice in map(int, np.argsort(-inputs @ self.weights, kind="stable")):
            # One row holds a whole pause, so another cannot follow it.
            if choice >= len(KINDS) or (choice == IDLE and last != IDLE):
                return choice, NO_PLACE
            for _, array, wanted in self.targets[self.targets[:, 0] == choice]:
                for place, type_there in things.items():
                    if (place[0], type_there) == (array, wanted):
                        return choice, place
        raise AssertionError("walking is always possible")


def fit(files: list[Decisions]) -> Model:
    """Softmax regression for the choice, and counting for its target."""
    inputs = np.concatenate([file.inputs for file in files])
    choices = np.concatenate([file.choices for file in files])
    inputs, same = np.unique(inputs, axis=0, return_inverse=True)
    wanted = np.zeros((len(inputs), CHOICES))
    np.add.at(wanted, (same.ravel(), choices), 1)
    counts = wanted.sum(axis=1, keepdims=True)
    # Larger steps for inputs that are seldom there.
    rates = 1 / ((counts * inputs**2).sum(axis=0)[:, None] + 0.01 * len(choices))
    weights = np.zeros((inputs.shape[1], CHOICES))
    for _ in range(100):
        odds = np.exp(inputs @ weights)
        weights -= rates * (inputs.T @ (counts * odds / odds.sum(axis=1, keepdims=True) - wanted))

    targets: Counter[tuple[int, int, int]] = Counter()
    for file in files:
        for row in map(int, np.flatnonzero(np.isin(file.kinds, NEED_A_TARGET))):
            place, things = file.targets[row], things_in(file.arrays, row)
            if place in things:
                targets[file.kinds[row], place[0], things[place]] += 1
    steps = np.concatenate([file.steps for file in files])
    return Model(
        weights,
        np.array([target for target, _ in targets.most_common()], dtype=int).reshape(-1, 3),
        np.array([np.median(steps[choices == c]) if c in choices else 1 for c in range(CHOICES)]),
    )


def report(files: list[Decisions]) -> None:
    """A file is predicted by a model that has not seen it. Direction and target count too."""
    tallies: dict[str, dict[str, Array]] = defaultdict(lambda: defaultdict(lambda: np.zeros(3)))
    folds = min(len(files), 20)
    for fold in range(folds):
        model = fit([file for number, file in enumerate(files) if number % folds != fold])
        for file in files[fold::folds]:
            truths = [*zip(file.choices, file.targets, strict=True)]
            for row in range(1, len(truths)):
                is_repeat = truths[row] == truths[row - 1]
                is_right = truths[row] == model.decide(
                    file.inputs[row], file.last[row], file.arrays, row
                )
                news = "new: a pause" if file.kinds[row] == IDLE else "new: an action"
                groups = [
                    ("Recording", file.name),
                    ("Kind of action", KINDS[file.kinds[row]]),
                    ("In all", "a repeat" if is_repeat else news),
                    ("In all", "all"),
                ]
                for table, label in groups:
                    tallies[table][label] += (1, is_repeat, is_right)
    for table, lines in tallies.items():
        print(f"{table:42}Decisions  Repeating right  Model right")
        for label, (count, repeat, right) in sorted(lines.items()):
            shares = (f"{part:.0f} {part / count:6.1%}" for part in (repeat, right))
            print("  {:40}{:9.0f}{:>17}{:>13}".format(label, count, *shares))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--save", type=Path, help="for uoservice_play.py: a model of all the files")
    parser.add_argument("recordings", nargs="+", type=Path)
    options = parser.parse_args()
    warnings.simplefilter("ignore")  # every real recording has lost its end
    files = []
    for path in sorted(options.recordings):
        try:
            recording = runback.read(path)
        except runback.Error as error:
            print(error, file=sys.stderr)
            continue
        arrays = recording.arrays(per_decision=True) if isinstance(recording, Recording) else None
        if arrays and len(arrays["step"]) > 1:
            files.append(Decisions(path.name, arrays))
        else:
            print(f"{path}: it has no usable actions of UoService", file=sys.stderr)
    if not files:
        sys.exit("It needs a recording with actions.")
    if len(files) > 1:
        report(files)
    else:
        print("One recording leaves none to test on.")
    if options.save:
        with options.save.open("wb") as saved:
            np.savez(saved, **vars(fit(files)))


if __name__ == "__main__":
    main()
