import gc
import json
import subprocess
import sys

import duckdb
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
import runback as package
from uoservice_peer import MESSAGES

pytestmark = pytest.mark.release


def without_file(line):
    return {key: value for key, value in line.items() if key != "file"}


def test_dictionaries_equal_the_programs_json(runback, replay, walk, demo):
    match, recording = package.read(replay), package.read(walk.read_bytes())
    terrain = demo / "made-up-map"
    for ours, arguments in [
        (match.info, ["info", replay]),
        (recording.info, ["info", walk]),
        (match.stats(), ["stats", replay]),
        (package.read_marks(replay), ["marks", replay]),
        (
            recording.state(318, uo_path=terrain),
            ["state", walk, "--step", 318, "--uo-path", terrain],
        ),
    ]:
        assert ours | {"warnings": []} == without_file(runback.json(*arguments, "--json")[0]) | {
            "warnings": []
        }
    assert match.scenarios() == runback.json("scenario", replay, "-o", "-")
    assert match.scenarios(goal=1, player=2, before=3) == runback.json(
        "scenario", replay, "--goal", 1, "--player", "id:2", "--before", 3, "-o", "-"
    )


def test_a_scenario_survives_json_dump(replay, tmp_path):
    (scenario,) = package.read(replay).scenarios(mark=1)
    (tmp_path / "s.json").write_text(json.dumps(scenario))
    assert package.read_scenario(tmp_path / "s.json") == scenario


def test_every_table_equals_export(runback, replay, walk):
    for file in (replay, walk):
        opened = package.read(file)
        for name in opened.table_names:
            table = pa.table(opened.table(name))
            table.validate(full=True)
            lines = runback.json("export", file, "--table", name, "--format", "jsonl")
            assert lines, name
            assert table.equals(pa.Table.from_pylist(lines, table.schema)), name


def test_a_table_reaches_four_libraries_and_outlives_its_replay(replay):
    cars = package.read(replay).table("cars", fps=10, live=True)
    total = sum(pa.table(cars)["player"].to_pylist())
    assert total > 0
    assert pl.DataFrame(cars)["player"].sum() == total
    assert pd.DataFrame.from_arrow(cars)["player"].sum() == total
    assert duckdb.sql("select sum(player), count(*) from cars").fetchall() == [(total, len(cars))]
    assert pa.schema(cars).names == cars.column_names
    column = pa.table(cars)["player"]
    del cars
    gc.collect()
    assert sum(column.to_pylist()) == total


def test_a_table_is_shared_and_not_copied(replay):
    cars = package.read(replay).table("cars")
    first, second = (pa.table(cars)["player"].chunk(0).buffers()[1] for _ in range(2))
    assert first.address == second.address


def test_pyarrow_loads_late_and_exits_quietly(replay):
    script = f"""
import sys
sys.path[:] = {sys.path!r}
import runback
cars = runback.read(sys.argv[1]).table("cars")
assert len(cars) and cars.column_names and "pyarrow" not in sys.modules
import pyarrow
kept_until_exit = pyarrow.table(cars)
"""
    result = subprocess.run([sys.executable, "-c", script, replay], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


def test_errors_are_one_type_and_name_the_cause(replay, walk, tmp_path):
    match, recording = package.read(replay), package.read(walk)
    for action, message in [
        (lambda: package.read(tmp_path / "absent"), "absent: cannot open"),
        (lambda: package.read(b""), "empty"),
        (lambda: package.read(replay.read_bytes()[:9000]), "cut short"),
        (lambda: package.read_marks(walk), "uoreplay: not a Rocket League replay"),
        (lambda: package.read_scenario(replay), "not valid JSON"),
        (lambda: match.table("items"), "this game has: players"),
        (lambda: match.table("cars", fps=float("nan")), "fps must be"),
        (lambda: match.arrays(team_size=1), "raise team_size"),
        (lambda: match.arrays(team_size=-1), "team_size must be"),
        (lambda: match.arrays().select("actions", "pitch"), "no feature 'pitch'"),
        (lambda: match.scenarios(goal=9), "no goal 9"),
        (lambda: match.scenarios(goal=1, frame=1), "at most one"),
        (lambda: recording.state(-1), "no step -1"),
        (lambda: recording.arrays(items=2**30), "over the limit"),
        (lambda: package.RecordingWriter().add_step(player=b"\xff"), "player"),
    ]:
        with pytest.raises(package.Error, match=message):
            action()


def test_damage_is_a_warning_unless_strict(replay):
    damaged = replay.read_bytes()[:-1] + b"\x01"
    with pytest.warns(UserWarning, match="checksum"):
        package.read(damaged)
    with pytest.raises(package.Error, match="checksum"):
        package.read(damaged, strict=True)


def test_the_writer_takes_googles_messages(tmp_path):
    writer = package.RecordingWriter()
    for x in (5, 5, 6):
        writer.add_step(player=MESSAGES["Player"](gameX=x, gameY=1, serial=1).SerializeToString())
    writer.save(tmp_path / "a.uoreplay")
    recording = package.read(tmp_path / "a.uoreplay")
    assert [recording.state(step)["player"]["x"] for step in range(writer.steps)] == [5, 5, 6]
    assert writer.to_bytes() == (tmp_path / "a.uoreplay").read_bytes()


def assert_samples_hold(tables, samples):
    names = dict(tables["players"].select("name", "id").iter_rows())
    for sample in samples:
        is_ball = sample["body"] == "ball"
        rows = tables["balls"] if is_ball else tables["cars"].filter(player=names[sample["body"]])
        (row,) = rows.filter(frame=sample["frame"], recorded=True).iter_rows(named=True)
        for key, prefix, tolerance in [
            ("location", "", 0.01),
            ("velocity", "v", 0.01),
            ("angular_velocity", "w", 2e-4),
        ]:
            assert [row[prefix + axis] for axis in "xyz"] == pytest.approx(
                sample[key], abs=tolerance
            )
        for angle, expected in zip(["pitch", "yaw", "roll"], sample["rotator"], strict=True):
            assert (row[angle] - expected + 1) % 65536 <= 2


@pytest.mark.corpus
@pytest.mark.parametrize("way", ["python", pytest.param("export", marks=pytest.mark.full)])
@pytest.mark.filterwarnings(
    "ignore:.*(the goals are|has no frames|no ball is moving|earlier match)"
)
def test_the_expected_samples(runback, corpus, way):
    def table(path, name):
        if way == "python":
            return pl.DataFrame(package.read(path).table(name))
        floats = {prefix + axis: pl.Float32 for prefix in ("", "q", "v", "w") for axis in "xyz"}
        text = runback("export", path, "--table", name).stdout
        wanted = [
            "frame",
            "recorded",
            "pitch",
            "yaw",
            "roll",
            *floats,
            "player" if name == "cars" else "ball",
        ]
        return pl.read_csv(text, columns=wanted, schema_overrides=floats)

    compared = 0
    for path in corpus.glob("rocket-league/*.replay"):
        samples = json.loads((path.parent / f"expected/{path.name}.json").read_text())["samples"]
        tables = {name: table(path, name) for name in ("balls", "cars")}
        tables["players"] = pl.DataFrame(package.read(path).table("players"))
        assert_samples_hold(tables, samples)
        compared += len(samples)
    assert compared > 1000


def test_moments_are_found_and_packed(replay, tmp_path):
    (tmp_path / "bad.replay").write_bytes(b"")
    found, bad = package.find([tmp_path, replay], kind=["scored", "kickoff"])
    match = package.read(replay)
    assert found["moments"] == match.find(kind="scored,kickoff")
    assert [moment["kind"] for moment in found["moments"]] == ["kickoff", "scored"]
    assert "empty" in bad["error"]

    drills = match.scenarios(kind="all")
    package.write_pack(tmp_path / "week.runback", drills)
    assert package.read_pack(tmp_path / "week.runback") == {"title": "week", "drills": drills}
