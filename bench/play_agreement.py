"""How far the tables of play agree with subtr-actor-py, which has definitions of its own."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pyarrow
import runback
import subtr_actor

# What happened on which frame, and by or for which team.
Happening = tuple[int, int | None]
Happenings = dict[str, list[Happening]]

FRAMES_APART = {"touches": 6, "kickoffs": 6, "kickoff winners": 6, "50-50s": 15, "whiffs": 20}
# Every estimate this much too late is the broken estimator.
SHIFT = 45


def team_of(is_blue: bool | None) -> int | None:
    return None if is_blue is None else int(not is_blue)


def peers_happenings(path: Path) -> Happenings:
    found: Happenings = defaultdict(list)
    for event in subtr_actor.get_stats_timeline(str(path))["events"]["events"]:
        stream, facts = event["meta"]["stream"], event["payload"]["payload"]
        if stream == "touch":
            found["touches"].append((facts["frame"], team_of(facts["is_team_0"])))
        elif stream == "kickoff" and facts["first_touch_frame"] is not None:
            frame = facts["first_touch_frame"]
            found["kickoffs"].append((frame, None))
            if facts["winning_team_is_team_0"] is not None:
                found["kickoff winners"].append((frame, team_of(facts["winning_team_is_team_0"])))
        elif stream == "fifty_fifty" and not facts["is_kickoff"]:
            found["50-50s"].append((facts["start_frame"], None))
        elif stream == "whiff" and facts["kind"] != "disrupted_attempt":
            found["whiffs"].append((facts["frame"], team_of(facts["is_team_0"])))
        elif stream == "possession" and facts["possession_state"] != "neutral":
            team = team_of(facts["possession_state"] == "team_zero")
            frames = range(facts["frame"], facts["end_frame"])
            found["frames in possession"] += [(frame, team) for frame in frames]
    return found


def our_happenings(replay: runback.Replay) -> Happenings:
    def rows(name: str) -> list[dict[str, Any]]:
        return list(pyarrow.table(replay.table(name)).to_pylist())

    found: Happenings = defaultdict(list)
    found["touches"] = [(row["frame"], row["team"]) for row in rows("touches")]
    for row in rows("kickoffs"):
        if row["first_touch_frame"] is not None:
            found["kickoffs"].append((row["first_touch_frame"], None))
        if row["winner"] is not None:
            found["kickoff winners"].append((row["first_touch_frame"], row["winner"]))
    for row in rows("possessions"):
        frames = range(row["from_frame"], row["to_frame"])
        found["frames in possession"] += [(frame, row["team"]) for frame in frames]
    for player in rows("players"):
        for moment in replay.find(kind=["fifty", "whiff"], player=player["id"]):
            if moment["kind"] == "whiff":
                found["whiffs"].append((moment["frame"], player["team"]))
            elif player["team"] == 0:
                found["50-50s"].append((moment["frame"], None))
    return found


def matched(these: list[Happening], those: list[Happening], apart: int) -> Iterator[bool]:
    others = set(those)
    for frame, team in these:
        yield any((frame + step, team) in others for step in range(-apart, apart + 1))


def report(paths: list[Path]) -> None:
    shares: dict[str, list[list[bool]]] = defaultdict(lambda: [[], [], []])
    for path in paths:
        replay = runback.read(path)
        assert isinstance(replay, runback.Replay)
        ours, theirs = our_happenings(replay), peers_happenings(path)
        for name, own in ours.items():
            apart = FRAMES_APART.get(name, 0)
            late = [(frame + SHIFT, team) for frame, team in own]
            shares[name][0] += matched(own, theirs[name], apart)
            shares[name][1] += matched(theirs[name], own, apart)
            shares[name][2] += matched(late, theirs[name], apart)
    print("| | Ours that the peer has | The peer's that we have | Ours, 1.5 s late |")
    print("|---|---|---|---|")
    for name, columns in shares.items():
        cells = (f"{100 * sum(column) / len(column):.0f}% of {len(column)}" for column in columns)
        print(f"| {name} | {' | '.join(cells)} |")
