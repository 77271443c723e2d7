"""UoService recordings as a Minari dataset."""

import warnings
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from runback._common import Arrays
from runback._core import Error
from runback._uoservice import Recording

ACTIONS = ("actions", "action_places")


def observation_names(arrays: Arrays) -> list[str]:
    return [name for name in arrays if f"next_{name}" in arrays]


def box_of(array: NDArray[Any]) -> Any:
    from gymnasium.spaces import Box

    bounds = {"b": (0, 1), "i": (-1, 2**32), "f": (-np.inf, np.inf)}[array.dtype.kind]
    return Box(*bounds, shape=array.shape[1:], dtype=array.dtype.type)


def episodes_in(arrays: Arrays, reward: Mapping[str, float]) -> Iterator[dict[str, Any]]:
    """Minari keeps one more observation than actions, and so needs no `next_` arrays."""
    rewards = arrays.select("rewards", *reward) @ np.array([*reward.values()], dtype=float)
    for episode in np.unique(arrays["episode"]):
        rows = np.flatnonzero(arrays["episode"] == episode)
        yield {
            "observations": {
                name: np.concatenate([arrays[name][rows], arrays[f"next_{name}"][rows[-1:]]])
                for name in observation_names(arrays)
            },
            "actions": {name: arrays[name][rows] for name in ACTIONS},
            "rewards": rewards[rows],
            "terminations": arrays["terminated"][rows],
            "truncations": arrays["truncated"][rows],
        }


def write_minari(
    dataset_id: str,
    recordings: Iterable[Recording],
    *,
    reward: Mapping[str, float],
    **options: Any,
) -> None:
    """Adds a dataset to Minari's folder, for `minari.load_dataset(dataset_id)`.

    `reward` weighs the features of the array `rewards`, such as {"gold": 0.01, "kills": 1}.
    The options are those of `Recording.arrays`, and `per_decision` is on unless you turn it off.
    """
    try:
        import minari
        from gymnasium.spaces import Dict
        from minari.data_collector import EpisodeBuffer
    except ImportError as error:
        raise ImportError('write_minari needs the extra: pip install ".[minari]"') from error

    episodes = []
    type_names: dict[int, str] = {}
    for number, recording in enumerate(recordings):
        if not isinstance(recording, Recording):
            raise TypeError(
                f"write_minari(): recordings must hold Recordings, not {type(recording).__name__}"
            )
        arrays = recording.arrays(**{"per_decision": True, **options, "transitions": True})
        if len(arrays["step"]) == 0:
            warnings.warn(f"recording {number} has no usable actions", stacklevel=2)
        episodes += [EpisodeBuffer(**episode) for episode in episodes_in(arrays, reward)]
        type_names |= recording.type_names
    if not episodes:
        raise Error("no recording has usable actions")

    names = observation_names(arrays)
    with warnings.catch_warnings():
        # Minari asks for an author and an environment, and a recording has neither.
        warnings.filterwarnings("ignore", module="minari")
        try:
            dataset = minari.create_dataset_from_buffers(
                dataset_id,
                episodes,
                observation_space=Dict({name: box_of(arrays[name]) for name in names}),
                action_space=Dict({name: box_of(arrays[name]) for name in ACTIONS}),
                algorithm_name="recorded play",
                description="UoService recordings, written by runback",
            )
        except ValueError as error:
            raise Error(f"{dataset_id}: {error}") from None
    about = {
        "version": 1,
        "reward": {name: float(weight) for name, weight in reward.items()},
        "features": {
            name: arrays.features[name] for name in (*names, *ACTIONS) if name in arrays.features
        },
        "action_names": Recording.action_names,
        "place_names": Recording.place_names,
        "type_names": type_names,
    }
    dataset.storage.update_metadata({"runback": about})
