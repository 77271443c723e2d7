"""Real replays in which the plain reading of one value gives a wrong fact."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

DOUBLES = "subtr__recent-ranked-doubles-2026-03-10"
DROPSHOT = "subtr__replay-format-2026-06-19-v868-32-net11-dropshot-breakout"
Real = Callable[[str], Path]


@pytest.fixture
def real(corpus: Path) -> Real:
    return lambda name: corpus / "rocket-league" / f"{name}.replay"


@pytest.mark.parametrize(
    ("name", "winner", "forfeit", "words"),
    [
        ("boxcars__4375", 1, True, "orange, by forfeit"),  # at 1 to 1
        ("boxcars__b51d", 0, True, "blue, by forfeit"),  # at 0 to 0
        ("boxcars__d50f", None, False, "-"),  # unfinished, at 1 to 0
        ("boxcars__c62cb", 0, False, "blue"),  # the forfeit is an earlier match's
    ],
)
def test_the_winner(
    runback: Any, real: Real, name: str, winner: int | None, forfeit: bool, words: str
) -> None:
    (info,) = runback.json("info", "--json", real(name))
    assert (info["winner"], info["forfeit"]) == (winner, forfeit)
    assert f"Winner    {words}\n" in runback("info", real(name)).out


@pytest.mark.parametrize("name", ["boxcars__4375", "boxcars__51235", "boxcars__2974"])
def test_looks_and_celebrations_are_no_mutators(runback: Any, real: Real, name: str) -> None:
    assert runback.json("info", "--json", real(name))[0]["mutators"] == []
    assert "freeplay" not in runback("scenario", real(name), "--frame=300", "-o", "-").err


def test_an_earlier_matchs_game_and_ball_are_left_out(runback: Any, real: Real) -> None:
    file = real("boxcars__c62cb")
    (info,) = runback.json("info", "--json", "--strict", file)
    assert "earlier match" in info["warnings"][0]
    scorers = {goal["frame"]: goal["player"] for goal in info["goals"]}
    for frame, speed in ((3651, 70), (7077, 52)):
        found = runback("find", file, "--kind=scored", "--player", scorers[frame]).out
        assert any(str(frame) in line and f"at {speed} km/h" in line for line in found.splitlines())
    assert len(runback.rows(file, "kickoffs")) == 6
    shots = [int(shot["player"]) for shot in runback.rows(file, "shots") if shot["goal"]]
    assert shots == list(scorers.values())
    assert sum(row["phase"] == "play" for row in runback.rows(file, "frames")) > 6000


def test_dropshots_damage_is_neither_shots_nor_misses(runback: Any, real: Real) -> None:
    (stats,) = runback.json("stats", "--json", real(DROPSHOT))
    assert [player["stats"]["core"]["shots"] for player in stats["players"]] == [0] * 6
    assert [shot["outcome"] for shot in runback.rows(real(DROPSHOT), "shots")] == ["goal"] * 2
    for name in (DROPSHOT, "rattletrap__6b0d"):
        for player in range(6):
            assert not runback("find", real(name), "--kind=missed", "--player", player).out


def test_kickoffs_from_before_the_countdown_was_recorded(runback: Any, real: Real) -> None:
    kickoffs = runback.rows(real("boxcars__b82d"), "kickoffs")
    assert [int(kickoff["frame"]) for kickoff in kickoffs] == [0, 1577, 4592]
    assert all(kickoff["first_touch_frame"] for kickoff in kickoffs)


@pytest.mark.parametrize("name", ["boxcars__gridiron", "boxcars__rl-255", "boxcars__spike_rush"])
def test_a_goals_shot_is_its_scorers(runback: Any, real: Real, name: str) -> None:
    goals = runback.json("info", "--json", real(name))[0]["goals"]
    shots = [int(shot["player"]) for shot in runback.rows(real(name), "shots") if shot["goal"]]
    assert shots == [goal["player"] for goal in goals]


def test_a_goal_whose_ball_was_not_recorded_gets_a_warning_and_no_speed(
    runback: Any, real: Real
) -> None:
    found = runback("find", real("boxcars__51235"), "--kind=scored", "--player=0")
    assert "no ball is moving at the goal of frame" in found.err
    assert "frame 5901" in found.out
    assert " 0 km/h" not in found.out


@pytest.mark.parametrize(("lost", "zeros"), [(100, 0), (2000, 0), (4000, 0), (2000, 2000)])
def test_a_file_without_its_class_layouts_keeps_every_frame(
    runback: Any, real: Real, lost: int, zeros: int
) -> None:
    cut = real(DOUBLES).read_bytes()[:-lost] + bytes(zeros)
    events = runback("export", "-", "--table=events", input=cut)
    assert events.out == runback("export", real(DOUBLES), "--table=events").out
    assert ("checksum is wrong" if zeros else "the file is cut short") in events.err


def test_an_error_about_a_cut_file_begins_with_the_cause(runback: Any, real: Real) -> None:
    cut = real(DOUBLES).read_bytes()[:-5000]
    said = runback("export", "-", "--table=events", input=cut, code=1).err
    assert said.startswith("error: -: the file is cut short")
