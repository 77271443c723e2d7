"""Who won, in statistics and in new and stored datasets."""

import hashlib
import json
import shutil
import sys
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from runback.dataset.__main__ import main

pytestmark = pytest.mark.release
STORED = Path(__file__).parents[1] / "stored"
OUTCOME = ["blue_score", "orange_score", "winner", "forfeit"]
FORFEIT = "rocket-league/boxcars__4375.replay"


def build(folder: Path, *paths: Path) -> None:
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "argv", ["dataset", *map(str, paths), "-o", str(folder), "--fps", "1"])
        assert main() == 0


def outcomes_in(folder: Path) -> dict[str, list[Any]]:
    rows = pq.read_table(folder / "files").to_pylist()
    return {Path(row["path"]).name: [row[name] for name in OUTCOME] for row in rows}


def results_in(folder: Path) -> set[tuple[int, str | None]]:
    rows = pq.read_table(folder / "rocket_league/players").to_pylist()
    return {(row["team"], row["result"]) for row in rows}


def test_a_match_has_its_outcome_and_a_walk_has_none(
    replay: Path, walk: Path, tmp_path: Path
) -> None:
    build(tmp_path, replay, walk)
    assert outcomes_in(tmp_path) == {replay.name: [1, 0, 0, False], walk.name: [None] * 4}
    assert results_in(tmp_path) == {(0, "win"), (1, "loss")}


@pytest.mark.corpus
def test_a_forfeit_at_a_level_score_has_a_winner(corpus: Path, tmp_path: Path) -> None:
    build(tmp_path, corpus / FORFEIT)
    assert list(outcomes_in(tmp_path).values()) == [[1, 1, 1, True]]
    assert results_in(tmp_path) == {(0, "loss"), (1, "win")}


@pytest.mark.corpus
def test_a_match_without_a_winner_has_no_results(corpus: Path, tmp_path: Path) -> None:
    build(tmp_path, corpus / "rocket-league/carball__NO_KICKOFF.replay")
    assert list(outcomes_in(tmp_path).values()) == [[0, 0, None, False]]
    assert {result for _, result in results_in(tmp_path)} == {None}


@pytest.mark.corpus
def test_statistics_go_by_the_winner_of_a_forfeit(runback: Any, corpus: Path) -> None:
    (match,) = runback.json("stats", corpus / FORFEIT, "--json")
    assert (match["winner"], match["forfeit"]) == (1, True)
    best = [player["name"] for player in match["players"] if player["stats"]["core"]["mvp"]]
    assert best == ["colonelpanic8"]
    assert "The orange team won by forfeit." in runback("stats", corpus / FORFEIT).out
    (totals,) = runback.json("stats", corpus / FORFEIT, "--total", "--json")
    wins = {player["name"]: player["wins"] for player in totals["players"]}
    assert wins == {player["name"]: int(player["team"] == 1) for player in match["players"]}


def give_source(folder: Path, source: Path) -> None:
    """The stored match came from an older demo, so its rows are given this file's id."""
    files = pq.read_table(folder / "files").to_pylist()
    (old,) = (row["file_id"] for row in files if row["game"] == "rocket-league")
    new = hashlib.sha256(source.read_bytes()).hexdigest()[:32]
    for path in folder.glob("**/part-*.parquet"):
        table = pq.read_table(path)
        ids = [new if each == old else each for each in table["file_id"].to_pylist()]
        pq.write_table(table.set_column(0, "file_id", pa.array(ids, pa.string())), path)


@pytest.mark.parametrize("kept_as", ["dataset-1", "dataset-2", "release-2/dataset"])
def test_a_stored_dataset_gains_results_and_the_states_at_events(
    kept_as: str, replay: Path, tmp_path: Path
) -> None:
    folder = shutil.copytree(STORED / kept_as, tmp_path / "stored")
    give_source(folder, replay)
    build(folder, replay)
    assert outcomes_in(folder)[replay.name] == [1, 0, 0, False]
    assert results_in(folder) == {(0, "win"), (1, "loss")}
    assert json.loads((folder / "dataset.json").read_text())["version"] == 2
    build(tmp_path / "new", replay)
    cars = "rocket_league/event_cars"
    assert pq.read_table(folder / cars).equals(pq.read_table(tmp_path / "new" / cars))
