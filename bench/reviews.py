"""Whether a review finds habits that are there, and no others.

A made-up player, who is another person in each match, has no habits. One who is always the
emptiest of the lobby, by the statistics, has one.
"""

import json
import random
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

MATCHES_IN_A_REVIEW = 6


def json_lines(program: Path, *arguments: object) -> list[Any]:
    command = [str(program), *map(str, arguments), "--json"]
    output = subprocess.run(command, capture_output=True, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def figures_in(program: Path, files: list[Path], player: int) -> list[dict[str, Any]]:
    (review,) = json_lines(program, "review", *files, "--player", f"id:{player}")
    return [
        figure | {"list": name}
        for name in ("habits", "strengths", "level")
        for figure in review[name]
    ]


@dataclass
class FalseAlarms:
    figures: int = 0
    clear: int = 0
    listed: int = 0  # what a review without the test for chance would call habits or strengths


def false_alarms(program: Path, files: list[Path], reviews: int) -> FalseAlarms:
    chance = random.Random(1)
    alarms = FalseAlarms()
    for _ in range(reviews):
        chosen = chance.sample(files, MATCHES_IN_A_REVIEW)
        for figure in figures_in(program, chosen, chance.randrange(4)):
            alarms.figures += 1
            alarms.clear += figure["certainty"] == "clear"
            alarms.listed += figure["list"] != "level"
    return alarms


def empty_share(player: dict[str, Any]) -> float:
    return float(player["stats"]["boost"]["percent_zero_boost"] or 0)


def planted_habits(program: Path, files: list[Path]) -> list[bool]:
    """For each made-up player with an empty tank, whether the review is sure of it."""
    files_by_id: dict[int, list[Path]] = {}
    for file in files:
        (statistics,) = json_lines(program, "stats", file)
        emptiest = max(statistics["players"], key=empty_share)
        files_by_id.setdefault(emptiest["id"], []).append(file)
    return [
        any(
            (figure["id"], figure["list"], figure["certainty"]) == ("empty-tank", "habits", "clear")
            for figure in figures_in(program, own_files, player)
        )
        for player, own_files in files_by_id.items()
        if len(own_files) >= 4
    ]


def report(program: Path, files: list[Path]) -> None:
    alarms = false_alarms(program, files, 200)
    clear = alarms.clear / alarms.figures
    print(f"Of {alarms.figures} figures of made-up players, {clear:.1%} are called clear.")
    print(f"Without the test for chance it would be {alarms.listed / alarms.figures:.0%}.")
    found = planted_habits(program, files)
    print(f"Of {len(found)} with an empty tank, {sum(found)} are told so for sure.")
