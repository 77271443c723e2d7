import os
import shutil
import signal
import subprocess
import sys
import time

import duckdb
import pytest
import runback as package

pytestmark = pytest.mark.release
SMALL_PARTS = ["--shard-mb", "0.2"]


@pytest.fixture(scope="module")
def inputs(replay, walk, tmp_path_factory):
    """Sixty different replays, a recording, a duplicate, a broken file and a pack to pass over."""
    folder = tmp_path_factory.mktemp("inputs")
    for number in range(60):
        (folder / f"{number}.replay").write_bytes(replay.read_bytes() + bytes(number))
    shutil.copy(walk, folder)
    shutil.copy(replay.with_name("made-up-drills.runback"), folder)
    shutil.copy(replay, folder / "again.replay")
    (folder / "broken.replay").write_bytes(b"x" * 100)
    return folder


def digest(folder):
    """The count and a hash of the rows of each table."""
    tables = [*folder.glob("[!.]*/*/"), folder / "files"]
    query = "select count(*), sum(hash(t)) from read_parquet(?) t"
    return {
        str(table.relative_to(folder)): duckdb.execute(query, [f"{table}/*.parquet"]).fetchall()[0]
        for table in tables
    }


@pytest.fixture(scope="module")
def local(python, inputs, tmp_path_factory):
    folder = tmp_path_factory.mktemp("local")
    result = python("-m", "runback.dataset", inputs, "-o", folder, code=1)
    assert "broken.replay: not a Rocket League replay" in result.stderr
    return folder


def wait_for_a_part(folder, run):
    while not list(folder.glob("files/*")):
        assert run.poll() is None
        time.sleep(0.005)


def test_tables_duplicates_and_failures(local, inputs, replay):
    counts = {name: count for name, (count, _) in digest(local).items()}
    assert counts["files"] == 61
    assert counts["rocket_league/cars"] == 60 * len(package.read(replay).table("cars"))
    assert counts["uoservice/steps"] == 1003
    for name, path in [("failed", "broken.replay"), ("duplicates", "again.replay")]:
        assert duckdb.sql(f"select path from '{local}/{name}.parquet'").fetchall() == [
            (str(inputs / path),)
        ]


def test_a_second_run_adds_nothing_and_other_options_are_refused(python, local, inputs):
    before = digest(local)
    assert (
        "Already there: 61" in python("-m", "runback.dataset", inputs, "-o", local, code=1).stderr
    )
    assert (
        "same options"
        in python("-m", "runback.dataset", inputs, "-o", local, "--live", code=1).stderr
    )
    assert "not a dataset" in python("-m", "runback.dataset", inputs, "-o", inputs, code=1).stderr
    assert digest(local) == before


def test_a_killed_run_goes_on(python, python_environment, local, inputs, tmp_path):
    arguments = ["-m", "runback.dataset", inputs, "-o", tmp_path, *SMALL_PARTS]
    with subprocess.Popen([sys.executable, *arguments], env=python_environment) as run:
        wait_for_a_part(tmp_path, run)
        run.kill()
    assert digest(tmp_path)["files"][0] < 61
    # An unlisted copy must not count twice.
    cars = tmp_path / "rocket_league/cars"
    shutil.copy(cars / "part-000000.parquet", cars / "part-000999.parquet")
    python(*arguments, code=1)
    assert digest(tmp_path) == digest(local)


@pytest.mark.full
def test_a_cluster_that_loses_a_worker(python_environment, local, inputs, tmp_path):
    from distributed import Client

    output, address_file = tmp_path / "out", tmp_path / "scheduler.json"
    started = []

    def start(*arguments):
        started.append(
            subprocess.Popen(
                [sys.executable, "-m", *map(str, arguments)], env=python_environment, cwd=tmp_path
            )
        )
        return started[-1]

    loopback = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    try:
        start("dask", "scheduler", *loopback, "--port", 0, "--scheduler-file", address_file)
        workers = [
            start(
                "dask",
                "worker",
                *loopback,
                "--scheduler-file",
                address_file,
                "--no-nanny",
                "--nthreads",
                1,
            )
            for _ in range(2)
        ]
        with Client(scheduler_file=address_file) as client:
            client.wait_for_workers(2, timeout=120)
            address = client.scheduler.address
        run = start("runback.dataset", inputs, "-o", output, *SMALL_PARTS, "--scheduler", address)
        wait_for_a_part(output, run)
        os.kill(workers[0].pid, signal.SIGKILL)
        assert len(list(output.glob("files/*"))) < 15
        assert run.wait(timeout=300) == 1
    finally:
        for process in started:
            process.kill()
            process.wait()
    assert digest(output) == digest(local)


@pytest.mark.corpus
def test_two_recordings_of_a_match_share_its_guid(python, matches, tmp_path):
    match = matches[-1]
    (tmp_path / "other.replay").write_bytes(match.read_bytes() + b"\0")
    python(
        "-m",
        "runback.dataset",
        match,
        tmp_path / "other.replay",
        "-o",
        tmp_path / "out",
        "--table",
        "players",
    )
    rows = duckdb.sql(
        f"select distinct file_id, match_guid from '{tmp_path}/out/*/players/*.parquet'"
    )
    assert [guid for _, guid in rows.fetchall()] == [package.read(match).info["guid"]] * 2
