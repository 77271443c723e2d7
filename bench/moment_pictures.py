"""Draws a random sample of each kind of moment, so that its sentences can be judged by eye.

Usage: moment_pictures.py CORPUS FOLDER [--kind K,...] [--seed N] [--tuned-on]

The player is green, and defends the goal on the left. Teammates are blue, opponents red, and the
ball is black. A line is dotted before the moment and solid after it, and the numbers are seconds.
"""

import argparse
import random
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from real_moments import Columns, Match, Moment, columns, full_matches

SAMPLE, PER_SHEET = 20, 6
OUTLINE = np.array([(-5120, -893), (-5120, -2944), (-3968, -4096), (3968, -4096), (5120, -2944)])
GOAL = np.array([(5120, -893), (6000, -893), (6000, 893), (5120, 893)])
# The seconds before and after the moment that show it, where they are not the usual ones.
SECONDS = {"conceded": (6, 0), "scored": (4, 0), "mark": (4, 1), "kickoff": (1, 4.5)}
USUAL_SECONDS = (2, 3.5)


def only(table: Columns, rows: Any) -> Columns:
    return {name: values[rows] for name, values in table.items()}


class Picture:
    def __init__(self, match: Match, moment: Moment) -> None:
        self.moment = moment
        self.teams = {player["id"]: player["team"] for player in match.replay.info["players"]}
        tables = {name: columns(match.replay, name) for name in ("balls", "cars", "touches")}
        frame = moment["frame"]
        if moment["kind"] == "kickoff":
            frame = min(later for later in tables["touches"]["frame"] if later >= frame)
        now = np.interp(frame, tables["balls"]["frame"], tables["balls"]["time"])
        self.before, self.after = SECONDS.get(moment["kind"], USUAL_SECONDS)
        self.goals = [
            (np.interp(goal["frame"], match.danger["frame"], match.danger["time"]) - now, goal)
            for goal in match.replay.info["goals"]
            if goal["frame"] >= frame - 2
        ][:1]
        end = min([self.after] + [max(seconds, 0) for seconds, _ in self.goals]) + 0.02
        for name, table in tables.items():
            table["time"] = table["time"] - now
            # Seen from above, with the player's goal on the left.
            turn = 1 - 2 * moment["team"]
            table["x"], table["y"] = table["y"] * turn, table["x"] * turn
            tables[name] = only(table, (table["time"] >= -self.before) & (table["time"] <= end))
        self.ball, self.touches = tables["balls"], tables["touches"]
        cars = tables["cars"]
        self.cars = {player: only(cars, cars["player"] == player) for player in set(cars["player"])}

    def colour_of(self, player: int) -> str:
        if player == self.moment["player"]:
            return "limegreen"
        return "royalblue" if self.teams[player] == self.moment["team"] else "red"

    def draw_path(self, axes: Any, body: Columns, colour: str, *, is_main: bool) -> None:
        times = body["time"]
        for rows, style in ((times <= 0.02, ":"), (times >= -0.02, "-")):
            width = 2 if is_main else 0.8
            axes.plot(body["x"][rows], body["y"][rows], style, color=colour, linewidth=width)
        for second in range(int(times[0] - 0.05), int(times[-1] + 0.05) + 1):
            place = [np.interp(second, times, body[axis]) for axis in "xy"]
            if second == 0:
                axes.plot(*place, "o" if colour == "black" else "s", color=colour, markersize=7)
            elif is_main or abs(second) == 1:
                axes.text(*place, f"{second:+}", color=colour, size=8 if is_main else 6, weight=700)

    def draw_field(self, axes: Any) -> None:
        outline = np.concatenate([OUTLINE, GOAL, -OUTLINE, -GOAL])
        axes.plot(*outline.T, color="grey", linewidth=1)
        axes.axvline(0, color="lightgrey", zorder=0)
        for player, car in self.cars.items():
            self.draw_path(
                axes, car, self.colour_of(player), is_main=player == self.moment["player"]
            )
        self.draw_path(axes, self.ball, "black", is_main=True)
        axes.set(aspect=1, xlim=(-6100, 6100), ylim=(-4200, 4200))
        axes.axis("off")

    def draw_heights(self, axes: Any) -> None:
        """With a line for each touch, and the player's distance from the ball."""
        axes.plot(self.ball["time"], self.ball["z"] / 100, color="black")
        for player, car in self.cars.items():
            is_own = player == self.moment["player"]
            colour = self.colour_of(player)
            axes.plot(car["time"], car["z"] / 100, color=colour, linewidth=2 if is_own else 0.6)
            if is_own:
                ball = [
                    np.interp(car["time"], self.ball["time"], self.ball[axis]) for axis in "xyz"
                ]
                apart = np.linalg.norm(np.array(ball) - [car[axis] for axis in "xyz"], axis=0)
                axes.plot(car["time"], apart / 100, "--", color="darkorange", linewidth=1)
                boost = [f"{np.interp(at, car['time'], car['boost']):.0f}" for at in (-1, 0)]
                axes.set_xlabel(f"boost {boost[0]} at -1 s, {boost[1]} at 0 s", size=8, labelpad=0)
        for time, player in zip(self.touches["time"], self.touches["player"], strict=True):
            own_team = self.teams[player] == self.moment["team"]
            axes.axvline(time, 0.5 * own_team, 0.5 + 0.5 * own_team, color=self.colour_of(player))
        for seconds, goal in self.goals:
            side = "for" if goal["team"] == self.moment["team"] else "against"
            if seconds < 12:
                axes.set_title(f"goal {side} at {seconds:+.1f} s", size=8, loc="right", pad=1)
        axes.set(xlim=(-self.before, self.after + 0.1), ylim=(0, 20))
        axes.tick_params(labelsize=7)
        axes.grid(alpha=0.3)


def draw_sheet(sample: list[tuple[Match, Moment]], first_number: int, path: Path) -> None:
    figure, axes = plt.subplots(
        4, 3, figsize=(15.6, 11), height_ratios=[3, 1.2] * 2, layout="constrained"
    )
    for place, (match, moment) in enumerate(sample):
        field, heights = axes[place // 3 * 2 :, place % 3][:2]
        picture = Picture(match, moment)
        picture.draw_field(field)
        picture.draw_heights(heights)
        words = f"{first_number + place}. {moment['text']}".split()
        field.set_title(" ".join(words[:11]) + "\n" + " ".join(words[11:]), size=10, pad=0)
        print(path.stem, first_number + place, match.path.name, moment)
    for unused in axes.flat:
        unused.set_visible(unused.has_data())
    figure.savefig(path, dpi=100)
    plt.close(figure)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--kind")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tuned-on", action="store_true")
    given = parser.parse_args()
    matches = full_matches(given.corpus, tuned_on=given.tuned_on)
    everything = [(match, moment) for match in matches for moment in match.moments]
    given.folder.mkdir(parents=True, exist_ok=True)
    for kind in given.kind.split(",") if given.kind else {each["kind"] for _, each in everything}:
        found = [each for each in everything if each[1]["kind"] == kind]
        sample = random.Random(given.seed).sample(found, min(SAMPLE, len(found)))
        for first in range(0, len(sample), PER_SHEET):
            path = given.folder / f"{kind}-{first // PER_SHEET + 1}.png"
            draw_sheet(sample[first : first + PER_SHEET], first + 1, path)


if __name__ == "__main__":
    main()
