"""What users may have stored. The files here never change; a new version adds its own."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pyarrow.parquet as pq
import pytest
import runback

pytestmark = pytest.mark.release
HERE = Path(__file__).parent


def test_a_scenario_of_version_1_opens_whole(validate):
    stored = json.loads((HERE / "scenario-1.json").read_text())
    validate(stored)
    assert runback.read_scenario(HERE / "scenario-1.json") == stored


def test_a_dataset_of_version_1_can_be_added_to(root, replay, walk, tmp_path):
    shutil.copy(HERE / "dataset-1.json", tmp_path / "dataset.json")
    subprocess.run(
        [sys.executable, "-m", "runback.dataset", replay, walk, "-o", tmp_path, "--fps", "10"],
        env={"PYTHONPATH": root / "build/release/python"},
        check=True,
    )
    # New parts must fit those that are there.
    columns = {
        part.parent.relative_to(tmp_path).as_posix(): " ".join(
            f"{field.name}:{field.type}" for field in pq.read_schema(part)
        )
        for part in tmp_path.glob("**/part-*.parquet")
    }
    stored = json.loads((HERE / "dataset-1-columns.json").read_text())
    assert {table: columns[table] for table in stored} == stored
