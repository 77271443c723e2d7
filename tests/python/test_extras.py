"""Each extra of the package, and all together, in a clean environment."""

import subprocess
import sys
from pathlib import Path

import pytest
import tomllib

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
EXTRAS = list(PROJECT["optional-dependencies"])

TABLES = """
import pyarrow as pa, runback
replay = runback.read("runback-demo/made-up-match.replay")
assert pa.table(replay.table("cars"))["x"].to_numpy().std() > 100
"""
USES = {
    "sim": """
from runback.practice import rehearse
(drill,) = replay.scenarios(kind="kickoff")
assert rehearse(drill, "recorded")["success"]
""",
    "rlgym": """
from rlgym.rocket_league.obs_builders import DefaultObs
from rlgym.rocket_league.sim import RocketSimEngine
from runback.rlgym import steps
state = RocketSimEngine().set_state(next(steps(replay)).state, {})
assert len(DefaultObs().build_obs([0], state, {})[0]) > 100
""",
    "rlbot": "import runback.practice._rlbot",
    "dask": """
from distributed import Client
local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
with Client(processes=False, protocol="tcp", **local) as client:
    assert client.submit(len, pa.table(replay.table("players"))).result() == 4
""",
    "minari": """
import os
os.environ["MINARI_DATASETS_PATH"] = os.path.abspath("minari-datasets")
import minari
walk = runback.read("runback-demo/made-up-walk.uoreplay")
runback.write_minari("uoservice/walk-v0", [walk], reward={"gold": 1})
assert minari.load_dataset("uoservice/walk-v0").total_steps > 0
""",
}


def test_every_extra_has_a_use():
    assert set(EXTRAS) <= set(USES)


@pytest.mark.full
@pytest.mark.parametrize("extras", [*EXTRAS, ",".join(EXTRAS)])
def test_it_installs_and_works(root, tmp_path, extras):
    def run(*command):
        subprocess.run(command, cwd=tmp_path, check=True)

    scripts = tmp_path / "venv/bin"
    wheel = sorted(root.glob("build/package/*.whl"))[-1]
    run(sys.executable, "-m", "venv", "venv")
    run(scripts / "pip", "install", "--quiet", "--no-compile", f"{wheel}[{extras}]")
    run(scripts / "pip", "check")
    if "rlgym" in extras and sys.version_info >= (3, 13):
        run(scripts / "pip", "install", "--no-deps", "rlgym-api", "rlgym-rocket-league")
    assert any(tmp_path.glob("venv/lib/*/site-packages/rlgym")) == ("rlgym" in extras)
    run(scripts / "runback", "demo")
    run(scripts / "python", "-c", "\n".join([TABLES, *(USES[name] for name in extras.split(","))]))
    run(scripts / "python", "-m", "runback.dataset", "runback-demo", "-o", "dataset")
    assert list(tmp_path.glob("dataset/rocket_league/cars/*.parquet"))
