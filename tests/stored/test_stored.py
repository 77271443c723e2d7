"""What users may have stored. The files here never change; a new version adds its own."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import duckdb
import polars as pl
import pyarrow.parquet as pq
import pytest
import runback

pytestmark = pytest.mark.release
HERE = Path(__file__).parent


def test_a_scenario_of_version_1_opens_whole(validate):
    stored = json.loads((HERE / "scenario-1.json").read_text())
    validate(stored)
    assert runback.read_scenario(HERE / "scenario-1.json") == stored


def test_a_pack_of_version_1_opens_whole(validate):
    pack = runback.read_pack(HERE / "pack-1.runback")
    assert pack["title"] == "Stored"
    (drill,) = pack["drills"]
    validate(drill)
    assert drill.pop("drill")["kind"] == "mark"
    assert drill == json.loads((HERE / "scenario-1.json").read_text())


def test_a_pack_of_version_2_opens_whole(validate):
    """Its first drill is still as version 1 had it."""
    first, second = runback.read_pack(HERE / "pack-2.runback")["drills"]
    assert [first] == runback.read_pack(HERE / "pack-1.runback")["drills"]
    validate(second)
    assert second == json.loads((HERE / "pack-2-drill.json").read_text())


def test_a_recording_of_version_1_keeps_what_was_lost():
    with pytest.warns(UserWarning, match="lost"):
        recording = runback.read(HERE / "recording-1.uoreplay")
    states = [recording.state(step) for step in range(recording.info["steps"])]
    assert [state["intact"] for state in states] == [True] * 15 + [False] * 5
    assert [step for step, state in enumerate(states) if state["action"] is None] == [12]
    assert states[10]["player"]["name"] == "Demo Paladin"


@pytest.fixture
def add_to(root):
    def run(folder, fps, *paths):
        command = [sys.executable, "-m", "runback.dataset", *paths, "-o", folder, "--fps", str(fps)]
        subprocess.run(command, env={"PYTHONPATH": root / "build/release/python"}, check=True)

    return run


def tables_in(folder):
    """Also checks that the parts of each table have one schema, in three libraries."""
    tables = {}
    for path in {part.parent for part in folder.glob("**/part-*.parquet")}:
        table = pq.read_table(path)
        assert all(pq.read_schema(part) == table.schema for part in path.iterdir())
        pattern = str(path / "*.parquet")
        assert duckdb.read_parquet(pattern).shape == pl.read_parquet(pattern).shape == table.shape
        tables[path.relative_to(folder).as_posix()] = table
    return tables


def test_a_dataset_of_version_1_can_be_added_to(add_to, replay, walk, tmp_path):
    shutil.copy(HERE / "dataset-1.json", tmp_path / "dataset.json")
    add_to(tmp_path, 10, replay, walk)
    tables = tables_in(tmp_path)
    for name, columns in json.loads((HERE / "dataset-1-columns.json").read_text()).items():
        found = "".join(f"{field.name}:{field.type} " for field in tables[name].schema)
        assert found.startswith(f"{columns} ")


@pytest.mark.parametrize(
    ("kept_as", "count"), [("dataset-1", 15), ("dataset-2", 15), ("release-2/dataset", 22)]
)
def test_a_dataset_whose_sources_are_gone_stays_whole(
    add_to, kept_as, count, replay, walk, tmp_path
):
    folder = shutil.copytree(HERE / kept_as, tmp_path / "dataset")
    stored = tables_in(folder)
    assert len(stored) == count
    for file in (replay, walk):
        (tmp_path / file.name).write_bytes(file.read_bytes() + b"\0")
    add_to(folder, 1, tmp_path / replay.name, tmp_path / walk.name)

    assert json.loads((folder / "dataset.json").read_text())["version"] == 2
    tables = tables_in(folder)
    assert len(tables["files"]) == 4
    for name, before in stored.items():
        after = tables[name]
        assert len(after) > len(before)
        kept = [column for column in before.column_names if column != "incomplete"]
        assert after.column_names[: before.num_columns] == before.column_names
        assert after.select(kept)[: len(before)].equals(before.select(kept)), name
