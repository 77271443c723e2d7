"""Whether goals against follow each kind of mistake more often than they follow moments like it.

A moment is compared with those at which the teams were as large, the ball was in the same third,
and both teams' chances were about the same a second before. A mistake that did no harm is not
listed, which alone raises a kind's rate. So the strict comparison takes only those matched moments
that lowered the team's advantage too.
"""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from real_moments import Match, columns

# With the seconds after each at which its harm is taken.
KINDS = {
    "overcommit": 1.5,
    "double-commit": 3,
    "beaten": 1.5,
    "open-net": 1.5,
    "own-goal": 1.5,
    "demolished": 1.5,
}
SECONDS_TO_GOAL = 10
LEAST_HARM = 0.01
CHANCES = [0.01, 0.02, 0.04, 0.08, 0.15, 0.3, 0.5]
THIRDS = [-1707, 1707]
# Every moment this much too early is the broken estimator.
SHIFT_SECONDS = 20


class Side:
    """One team's view of each live frame of a match."""

    def __init__(self, match: Match, team: int) -> None:
        self.moments = [moment for moment in match.moments if moment["team"] == team]
        self.frames, self.times = match.danger["frame"], match.danger["time"]
        ours, theirs = (match.danger[("blue", "orange")[side]] for side in (team, 1 - team))
        self.runs = np.cumsum(np.diff(self.frames, prepend=0) != 1)
        self.advantage = ours - theirs
        before = self.shifted(-1)

        balls = columns(match.replay, "balls")
        advance = np.interp(self.frames, balls["frame"], balls["y"]) * (1 - 2 * team)
        size = min(3, sum(player["team"] == team for player in match.replay.info["players"]))
        bins = [np.digitize(chance[before], CHANCES) for chance in (ours, theirs)]
        self.situations = ((size * 10 + np.digitize(advance[before], THIRDS)) * 10 + bins[0]) * 10
        self.situations += bins[1]

        self.concedes = np.zeros(len(self.frames), bool)
        for goal in match.replay.info["goals"]:
            last = self.row_of(goal["frame"])
            if goal["team"] != team:
                is_soon = self.times[last] - self.times <= SECONDS_TO_GOAL
                self.concedes |= (self.runs == self.runs[last]) & is_soon

    def row_of(self, frame: int) -> int:
        return max(0, int(np.searchsorted(self.frames, frame, "right")) - 1)

    def shifted(self, seconds: float) -> NDArray[np.int64]:
        """Each row's row this much later, within its run of play."""
        first, end = (np.searchsorted(self.runs, self.runs, side) for side in ("left", "right"))
        return np.asarray(
            np.clip(np.searchsorted(self.times, self.times + seconds), first, end - 1)
        )

    def harm_after(self, kind: str) -> NDArray[np.bool_]:
        change = self.advantage[self.shifted(KINDS[kind])] - self.advantage[self.shifted(-1)]
        return np.asarray(change <= -LEAST_HARM)

    def rows_of(self, kind: str) -> list[int]:
        return [self.row_of(moment["frame"]) for moment in self.moments if moment["kind"] == kind]


@dataclass
class Comparison:
    moments: int = 0
    goals: int = 0
    expected: float = 0
    variance: float = 0

    @property
    def deviations(self) -> float:
        """How many standard deviations there are more goals than after the matched moments."""
        return float((self.goals - self.expected) / max(self.variance, 1) ** 0.5)


def compare(sides: list[Side], kind: str, *, strict: bool, broken: bool = False) -> Comparison:
    outcomes = defaultdict(list)
    for side in sides:
        is_control = side.harm_after(kind) | (not strict)
        for row in side.rows_of(kind):
            is_control &= abs(side.times - side.times[row]) > 3
        for row in np.flatnonzero(is_control)[::5]:
            outcomes[side.situations[row]].append(side.concedes[row])

    result = Comparison()
    for side in sides:
        rows = side.rows_of(kind)
        if broken:
            is_harmed = side.harm_after(kind)
            rows = [row for row in side.shifted(-SHIFT_SECONDS)[rows] if is_harmed[row]]
        for row in rows:
            if matched := outcomes.get(side.situations[row]):
                rate = float(np.mean(matched))
                result.moments += 1
                result.goals += int(side.concedes[row])
                result.expected += rate
                result.variance += rate * (1 - rate)
    return result


def sides_of(matches: list[Match]) -> list[Side]:
    return [Side(match, team) for match in matches for team in (0, 1)]


def report(matches: list[Match]) -> None:
    sides = sides_of(matches)
    print(f"| Kind, in {len(matches)} matches | Moments | A goal against followed ", end="")
    print("| Matched moments | Those that did harm too | Likewise, ours moved 20 s |")
    print("|---|---|---|---|---|---|")
    for kind in KINDS:
        plain, strict = (compare(sides, kind, strict=each) for each in (False, True))
        broken = compare(sides, kind, strict=True, broken=True)
        print(f"| `{kind}` | {plain.moments} | {plain.goals / max(1, plain.moments):.0%} ", end="")
        for each in (plain, strict):
            print(f"| {each.expected / max(1, each.moments):.0%} ({each.deviations:.1f}) ", end="")
        print(f"| ({broken.deviations:.1f}) |")
