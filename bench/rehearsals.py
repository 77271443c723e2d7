"""Every kind of drill, played in RocketSim. tests/python/test_rehearsal.py runs a sample."""

import json
import math
import random
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import bots
import runback
from arena import games_meshes
from measure import RUNBACK
from runback import _core
from runback.practice import rehearse
from runback.practice._simulation import Simulation, host_with

Drill = dict[str, Any]
# With the nets, and a little for a body that is pressed into a wall.
ARENA = (4_096 + 50, 6_000 + 50, 2_048 + 50)


def drills_of(replays: Iterable[runback.Replay], kind: str, players: Sequence[int]) -> list[Drill]:
    return [
        drill
        for replay in replays
        for player in replay.info["players"]
        if not players or player["id"] in players
        for drill in replay.scenarios(kind=kind, player=player["id"])
    ]


def goals_again(drills: Iterable[Drill], variation: float = 0) -> list[bool]:
    """With the player absent."""
    results = (rehearse(each, variation=variation, seed=seed) for seed, each in enumerate(drills))
    return [result["outcome"] == "conceded" for result in results]


def plays_again(drills: Iterable[Drill]) -> tuple[list[bool], list[bool]]:
    """With the recovered controls: whether the first touch comes on time, and whether it scores."""
    results = [rehearse(drill, "recorded") for drill in drills]
    touches = [
        result["touch"] is not None and abs(result["touch"] - result["recorded_touch"]) < 0.25
        for result in results
        if result["recorded_touch"] is not None
    ]
    return touches, [result["outcome"] == "goal" for result in results]


def agreements(program: Path, drills: Sequence[Drill], driver: str, folder: Path) -> list[bool]:
    """Whether `runback rehearse`, with the game's meshes, ends each as Python's RocketSim does."""
    options = ("--driver", driver, "--meshes", str(games_meshes()))
    lines = bots.rehearsed(program, folder, drills, *options)
    return [
        line["outcome"] == rehearse(drill, driver)["outcome"]
        for line, drill in zip(lines, drills, strict=True)
    ]


def watched(drill: Drill) -> tuple[int, float]:
    """The demolitions, and the most that a tick moves any car from where it is to be next."""
    engine = _core.Engine(json.dumps(drill), host_with(None))
    simulation = Simulation(engine, None, None)
    engine.watch()
    demolitions, furthest = 0, 0.0
    while engine.is_watching():
        writes = simulation.step()
        demolitions += len(simulation.demolished)
        for car, write in zip(simulation.cars, writes.cars, strict=True):
            if write.body is not None and not write.hidden and engine.is_watching():
                path = zip(write.body.location, write.body.velocity, strict=True)
                expected = [place + speed / 120 for place, speed in path]
                furthest = max(furthest, math.dist(car.get_state().pos.as_tuple(), expected))
    return demolitions, furthest


def places_in(arena: Any) -> Iterator[tuple[float, ...]]:
    """Of all that is not parked above it."""
    for body in (arena.ball, *arena.get_cars()):
        place = body.get_state().pos.as_tuple()
        if not 4_900 < place[2] < 5_100:
            yield place


def stays_sound(drill: Drill, seed: int) -> bool:
    """With every car that is free driven at random. It returns, so the attempt has ended."""
    dice = random.Random(seed)
    actions: dict[int, list[float]] = {}
    faults = []

    def driver(arena: Any, car: Any) -> list[float]:
        if car.id not in actions or dice.random() < 0.05:
            actions[car.id] = [dice.random(), *(dice.uniform(-1, 1) for _ in range(7))]
        for place in places_in(arena):
            if not all(abs(value) < most for value, most in zip(place, ARENA, strict=True)):
                faults.append(place)
        return actions[car.id]

    others = dice.choice(["recorded", "reacting", "none"])
    rehearse(drill, driver, bots=driver, opponents=others, variation=1, seed=seed)
    return not faults


def report(replays: list[runback.Replay], scratch: Path) -> None:
    def row(what: str, answers: list[bool]) -> None:
        print(f"| {what} | {sum(answers)} of {len(answers)} |", flush=True)

    print("| Rehearsal | Result |\n|---|---|")
    conceded = drills_of(replays, "conceded", [])
    row("`conceded`, absent: the goal happens again", goals_again(conceded))
    row("The same with full variation", goals_again(conceded, 1))
    scored = drills_of(replays, "scored", [])
    touches, goals = plays_again(scored)
    row("`scored`, recovered controls: the first touch happens again", touches)
    row("The same: the goal happens again", goals)
    outcomes = [rehearse(each)["outcome"] for each in scored]
    row("`scored`, absent: the ball goes in anyway", [each == "goal" for each in outcomes])
    some = drills_of(replays, "all", [0])[::3]
    for driver in ("absent", "recorded"):
        row(f"The command agrees with Python, {driver}", agreements(RUNBACK, some, driver, scratch))
    demolitions, distances = zip(*map(watched, some), strict=True)
    row("Watched: no car is demolished", [count == 0 for count in demolitions])
    print(f"| Watched: the most that a car is moved off its path | {max(distances):.0f} uu |")
    row("Random drivers: sound", [stays_sound(drill, seed) for seed, drill in enumerate(some)])
