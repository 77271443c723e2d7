"""Why our boost figures are not ballchasing.com's. docs/statistics.md quotes what `-s` prints."""

import json
import subprocess
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pytest
import runback
from numpy.typing import NDArray

pytestmark = [pytest.mark.release, pytest.mark.corpus]
DRAIN = 100 / 3


@dataclass
class Driver:
    ours: dict[str, Any]
    theirs: dict[str, Any]
    car: dict[str, NDArray[Any]]
    """The columns of `cars`, with each row's `phase`, `seconds` and the last amount `sent`."""

    @property
    def falls(self) -> NDArray[Any]:
        return np.maximum(0, -np.diff(self.car["sent"], prepend=0))

    @property
    def their_minutes(self) -> float:
        return float(self.theirs["boost"]["amount_collected"] / self.theirs["boost"]["bcpm"])


def sent_amounts(program: Path, path: Path) -> dict[str, dict[int, float]]:
    """By player and frame, from the raw stream and so without our gauge."""
    dump = json.loads(subprocess.check_output([program, "dump", "-n", path]))
    owners: dict[int, int] = {}
    names: dict[int, str] = {}
    sent: dict[str, dict[int, float]] = defaultdict(dict)
    for number, frame in enumerate(dump["network_frames"]["frames"]):
        amounts = {}
        for update in frame["updated_actors"]:
            name, value = dump["objects"][update["object_id"]], update["attribute"]
            if name.endswith((":Vehicle", "Pawn:PlayerReplicationInfo")):
                if value["ActiveActor"]["actor"] >= 0:
                    owners[update["actor_id"]] = value["ActiveActor"]["actor"]
            elif name.endswith(":PlayerName"):
                names[update["actor_id"]] = value["String"]
            elif "ReplicatedBoost" in value:
                amounts[update["actor_id"]] = value["ReplicatedBoost"]["boost_amount"] * 100 / 255
        for actor, amount in amounts.items():
            sent[names.get(owners.get(owners.get(actor, -1), -1), "")][number] = amount
    return sent


def columns_of(replay: runback.Replay, name: str) -> dict[str, NDArray[Any]]:
    table = pa.table(replay.table(name))
    return {column: table[column].to_numpy() for column in table.column_names}


@pytest.fixture(scope="module")
def drivers(corpus: Path, root: Path) -> list[Driver]:
    found = []
    for reference in sorted(corpus.glob("rocket-league/ballchasing/*.json")):
        path = reference.parent.parent / reference.stem
        replay, sent = runback.read(path), sent_amounts(root / "build/release/runback", path)
        frames, cars = columns_of(replay, "frames"), columns_of(replay, "cars")
        seconds = np.append(np.diff(frames["time"]), 0)
        seconds[seconds >= 0.5] = 0
        ours = {player["name"]: player for player in replay.stats()["players"]}
        for player in json.loads(reference.read_text())["players"]:
            own, amounts = ours[player["name"]], sent[player["name"]]
            car = {name: column[cars["player"] == own["id"]] for name, column in cars.items()}
            last = np.maximum(0, np.searchsorted(list(amounts), car["frame"], "right") - 1)
            car["sent"] = np.array(list(amounts.values()))[last]
            car["phase"], car["seconds"] = frames["phase"][car["frame"]], seconds[car["frame"]]
            found.append(Driver(own["stats"], player["stats"], car))
    assert len(found) == 12
    return found


@pytest.mark.parametrize(
    ("name", "used"),
    [
        ("100_BOOST_PAD_0_USED", 0),
        ("100_BOOST_PAD_100_USED", 100),
        ("12_BOOST_PAD_45_USED", 45),
        ("NO_BOOST_PAD_33_USED", 33),
    ],
)
def test_the_amounts_in_file_names(corpus: Path, name: str, used: int) -> None:
    (player,) = runback.read(corpus / f"rocket-league/carball__{name}.replay").stats()["players"]
    assert player["stats"]["play"]["boost_used"] == pytest.approx(used, abs=2)


def test_draining_foretells_the_next_amount_and_holding_does_not(drivers: list[Driver]) -> None:
    drained, held = [], []
    for driver in drivers:
        car = driver.car
        rows = np.flatnonzero((driver.falls > 0) & (car["phase"] == "play"))
        use = DRAIN * car["seconds"][rows - 1] * car["boosting"][rows - 1]
        drained += list(abs(np.maximum(0, car["boost"][rows - 1] - use) - car["sent"][rows]))
        held += list(driver.falls[rows])
    print(f"{len(held)} falls: draining errs {np.mean(drained):.1f}, holding {np.mean(held):.1f}")
    assert np.mean(drained) < np.mean(held) / 5


def test_their_bpm_is_the_sent_falls_over_a_longer_time(drivers: list[Driver]) -> None:
    for driver in drivers:
        play, theirs = driver.ours["play"], driver.theirs["boost"]["bpm"]
        assert driver.ours["boost"]["bpm"] == pytest.approx(
            play["boost_used"] / play["boost_seconds"] * 60, abs=0.1
        )
        assert driver.their_minutes * 60 > play["boost_seconds"]
        by_falls = driver.falls[driver.car["phase"] == "play"].sum() / driver.their_minutes
        on_their_base = play["boost_used"] / driver.their_minutes
        print(f"bpm {theirs}: by falls {by_falls:.0f}, ours on their base {on_their_base:.0f}")
        assert by_falls == pytest.approx(theirs, rel=0.06)


def test_their_full_tank_includes_the_time_in_which_it_drains(drivers: list[Driver]) -> None:
    held = idle = 0.0
    for driver in drivers:
        car = driver.car
        is_full = (car["sent"] == 100) & (car["phase"] != "countdown")
        held += car["seconds"][is_full].sum()
        idle += car["seconds"][is_full & ~car["boosting"]].sum()
    ours = sum(driver.ours["boost"]["time_full_boost"] for driver in drivers)
    theirs = sum(driver.theirs["boost"]["time_full_boost"] for driver in drivers)
    print(f"full: theirs {theirs:.0f} s, held {held:.0f}, not boosting {idle:.0f}, ours {ours:.0f}")
    assert held == pytest.approx(theirs, rel=0.08)
    assert idle == pytest.approx(ours, rel=0.03)


def test_they_give_a_whole_burst_to_the_speed_at_its_end(drivers: list[Driver]) -> None:
    by_falls = total = too_high = 0
    for driver in drivers:
        car, theirs = driver.car, driver.theirs["boost"]["amount_used_while_supersonic"]
        is_fast = np.linalg.norm([car["vx"], car["vy"], car["vz"]], axis=0) >= 2200
        by_falls += driver.falls[is_fast & (car["z"] <= 20) & (car["phase"] != "countdown")].sum()
        most = DRAIN * car["seconds"][is_fast & car["on_ground"] & car["boosting"]].sum()
        assert driver.ours["boost"]["amount_used_while_supersonic"] <= most + 0.01
        total += theirs
        too_high += theirs > most
        assert driver.ours["movement"]["time_supersonic_speed"] == pytest.approx(
            driver.theirs["movement"]["time_supersonic_speed"], abs=1.5
        )
    print(f"supersonic: theirs {total}, by falls {by_falls:.0f}; above the most for {too_high}")
    assert by_falls == pytest.approx(total, rel=0.05)
    assert too_high == 11
