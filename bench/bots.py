"""Made-up situations for the rivals' driver. tests/cli/test_rehearse.py runs them too."""

import json
import math
import random
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

Drill = dict[str, Any]
KICKOFF_SPOTS = [
    (-2048, -2560, 45),
    (2048, -2560, 135),
    (-256, -3840, 90),
    (256, -3840, 90),
    (0, -4608, 90),
]


def body(
    place: Sequence[float], velocity: Sequence[float] = (0, 0, 0), degrees: float = 0
) -> Drill:
    return {
        "location": list(place),
        "rotator": [0, round(degrees * 65_536 / 360), 0],
        "velocity": list(velocity),
        "angular_velocity": [0, 0, 0],
    }


def drill_of(
    kind: str, ball: Drill, cars: list[Drill], teams: Sequence[int], seconds: float = 7
) -> Drill:
    """The first car is the player's. The others stand still until they react."""
    seated = [car | {"player": id, "on_ground": True} for id, car in enumerate(cars)]
    frames = [
        {"frame": number, "time": time, "phase": "play", "balls": [ball], "cars": seated}
        for number, time in enumerate([0, 0.01, seconds])
    ]
    return {
        "format": "runback.scenario",
        "version": 1,
        "map": "stadium_p",
        "mode": "soccar",
        "drill": {"kind": kind},
        "focus": {"frame": 2, "time": seconds, "player": 0},
        "takeover": {"time": 0},
        "players": [{"id": id, "name": f"Car {id}", "team": team} for id, team in enumerate(teams)],
        "frames": frames,
        # A touch by the player at once sets the ball free from the recording.
        "events": [] if kind == "kickoff" else [{"time": 0.01, "type": "touch", "player": 0}],
    }


def kickoffs(count: int, seed: int) -> Iterator[Drill]:
    dice = random.Random(seed)
    for number in range(count):
        spot_x, y, degrees = KICKOFF_SPOTS[number % len(KICKOFF_SPOTS)]
        x, team = spot_x + dice.uniform(-20, 20), number // len(KICKOFF_SPOTS) % 2
        cars = [body((x, y, 17), degrees=degrees), body((-x, -y, 17), degrees=degrees + 180)]
        ours_first = [car | {"boost": 33} for car in (cars[::-1] if team else cars)]
        yield drill_of("kickoff", body((0, 0, 93.15)), ours_first, [team, 1 - team])


def open_nets(count: int, seed: int) -> Iterator[Drill]:
    """A slow ball in the opponents' half, and a car 800 to 3,000 uu off that faces any way."""
    dice = random.Random(seed)
    for _ in range(count):
        x, y = dice.uniform(-2200, 2200), dice.uniform(500, 3800)
        roll, speed = dice.uniform(0, math.tau), dice.uniform(0, 400)
        bearing, distance = dice.uniform(-0.2, 1.2) * math.pi, dice.uniform(800, 3000)
        place = (
            max(-3500, min(3500, x + distance * math.cos(bearing))),
            min(4200, y - distance * math.sin(bearing)),
            17,
        )
        car = body(place, degrees=dice.uniform(-180, 180)) | {"boost": dice.uniform(0, 100)}
        ball = body((x, y, 93.15), (speed * math.cos(roll), speed * math.sin(roll), 0))
        yield drill_of("missed", ball, [car], [0])


def shots_on_goal(count: int, seed: int) -> Iterator[Drill]:
    """A bouncing shot that takes two or three seconds, and a goalkeeper on the line."""
    dice = random.Random(seed)
    for _ in range(count):
        x, y, seconds = dice.uniform(-2000, 2000), dice.uniform(-2000, -1000), dice.uniform(2, 2.6)
        way = (dice.uniform(-600, 600) - x, -5120 - y)
        ball = body((x, y, 200), (*(1.3 * part / seconds for part in way), dice.uniform(0, 500)))
        car = body((dice.uniform(-600, 600), -4900, 17), degrees=90) | {"boost": 50}
        drill = drill_of("save", ball, [car], [0])
        yield drill | {"focus": {"frame": 0, "time": 0, "player": 0}}


def rehearsed(program: Path, folder: Path, drills: Sequence[Drill], *options: str) -> list[Drill]:
    paths = [folder / f"{number}.json" for number in range(len(drills))]
    for path, drill in zip(paths, drills, strict=True):
        path.write_text(json.dumps(drill))
    lines = subprocess.check_output([program, "rehearse", "--json", *options, *paths]).splitlines()
    return [json.loads(line) for line in lines]


def report(program: Path, folder: Path) -> None:
    print("| Situation | The bot succeeds | An idle car succeeds |\n|---|---|---|")
    for make in (kickoffs, open_nets, shots_on_goal):
        drills = list(make(300, seed=2026))
        counts = (
            sum(each["success"] for each in rehearsed(program, folder, drills, "--driver", driver))
            for driver in ("bot", "idle")
        )
        print(f"| {make.__name__} |", *(f"{count} of {len(drills)} |" for count in counts))
