"""Datasets that are damaged, out of date, or made from files that have changed."""

import itertools
import shutil
import sys
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import runback as package
from filelock import FileLock
from runback.dataset.__main__ import main

pytestmark = pytest.mark.release
CARS, PLAYERS = "rocket_league/cars", "rocket_league/players"


class Dataset:
    """Of a.replay and b.replay, in one part. It runs in this process, to be quick."""

    def __init__(self, folder, content, capsys, monkeypatch):
        self.inputs, self.folder = folder / "inputs", folder / "dataset"
        self.content, self._capsys, self._monkeypatch = content, capsys, monkeypatch
        self.inputs.mkdir()
        self.put("a", 0)
        self.put("b", 1)
        self.run()
        self.whole = self.rows()

    def put(self, name, variant):
        (self.inputs / f"{name}.replay").write_bytes(self.content + bytes(variant))

    def run(self, *paths, code=0):
        arguments = [*(paths or [self.inputs]), "-o", self.folder, "--fps", 1, "--jobs", 1]
        arguments += ["--table", "cars", "--table", "players"]
        self._monkeypatch.setattr(sys, "argv", ["dataset", *map(str, arguments)])
        result = main()
        said = self._capsys.readouterr().err
        assert result == code, said
        return said

    def part(self, table, number=0):
        return self.folder / table / f"part-{number:06}.parquet"

    def rows(self):
        """Joining the parts fails unless they have one schema."""
        return {
            name: pa.concat_tables(
                map(pq.read_table, sorted((self.folder / name).iterdir()))
            ).to_pylist()
            for name in ("files", CARS, PLAYERS)
        }

    def files(self, column):
        rows = self.rows()["files"]
        return [(row["path"] and Path(row["path"]).stem, row[column]) for row in rows]

    def edit(self, table, change):
        pq.write_table(change(pq.read_table(self.part(table))), self.part(table))

    def age(self):
        """As if the library had since gained a column and a table."""
        self.edit(CARS, lambda table: table.drop_columns(table.column_names[-1]))
        shutil.rmtree(self.folder / PLAYERS)


@pytest.fixture
def dataset(replay, tmp_path, capsys, monkeypatch):
    return Dataset(tmp_path, replay.read_bytes(), capsys, monkeypatch)


def test_files_with_warnings_are_counted_and_named_each_time(dataset):
    (dataset.inputs / "b.replay").write_bytes(dataset.content[:-1] + b"\x01")
    for _ in range(2):
        said = dataset.run()
        assert "With warnings: 1." in said
        assert f"warning: {dataset.inputs / 'b.replay'}: " in said
        assert "checksum" in said


@pytest.mark.parametrize("table", ["files", CARS, "rocket_league"])
def test_a_missing_table_is_rebuilt_once(dataset, table):
    shutil.rmtree(dataset.folder / table)
    assert "Rebuilt: 2." in dataset.run()
    assert dataset.rows() == dataset.whole
    written = dataset.part(CARS).stat().st_mtime_ns
    assert "Rebuilt" not in dataset.run()
    assert dataset.part(CARS).stat().st_mtime_ns == written


def test_rows_stay_without_their_list_and_their_source(dataset):
    shutil.rmtree(dataset.folder / "files")
    (dataset.inputs / "a.replay").unlink()
    assert "Incomplete: 1." in dataset.run()
    assert dataset.rows()[CARS] == dataset.whole[CARS]
    assert dataset.files("incomplete") == [(None, ["files"]), ("b", [])]
    dataset.put("a", 0)
    dataset.run()
    assert dataset.rows() == dataset.whole


@pytest.mark.parametrize("table", ["files", CARS, None])
def test_an_unreadable_part_is_named_and_kept(dataset, table):
    path = dataset.part(table) if table else dataset.folder / "failed.parquet"
    path.write_bytes(cut := path.read_bytes()[:-20])
    assert f"cannot read {path}" in dataset.run(code=1)
    assert path.read_bytes() == cut
    path.unlink()
    dataset.run()
    assert dataset.rows() == dataset.whole


def test_verify_finds_one_changed_bit(dataset):
    dataset.run(dataset.inputs, "--verify")
    path = dataset.part(CARS)
    column = pq.read_metadata(path).row_group(1).column(pq.read_schema(path).names.index("x"))
    content = bytearray(path.read_bytes())
    content[column.data_page_offset + column.total_compressed_size - 5] ^= 1
    path.write_bytes(content)
    assert f"cannot read {path}" in dataset.run(dataset.inputs, "--verify", code=1)


def test_a_stray_part_is_named_and_kept(dataset):
    pq.write_table(pq.read_table(dataset.part(CARS))[:3], dataset.part(CARS, 7))
    assert f"{dataset.part(CARS, 7)} repeats" in dataset.run(code=1)
    assert dataset.part(CARS, 7).exists()


def test_new_content_takes_the_place_of_the_old(dataset):
    old, kept = (row["file_id"] for row in dataset.whole["files"])
    dataset.put("a", 2)
    assert "Replaced: 1." in dataset.run()
    files = dataset.files("file_id")
    assert [name for name, _ in files] == ["b", "a"]
    assert files[1][1] != old
    for name, rows in dataset.rows().items():
        assert len(rows) == len(dataset.whole[name])
        assert {row["file_id"] for row in rows} == {kept, files[1][1]}


def test_old_content_stays_if_the_new_fails(dataset):
    (dataset.inputs / "a.replay").write_bytes(b"x" * 100)
    dataset.run(code=1)
    assert dataset.rows() == dataset.whole


def test_old_content_passes_to_its_duplicate(dataset):
    dataset.put("c", 0)
    dataset.run()
    dataset.put("a", 2)
    dataset.run(dataset.inputs / "a.replay")
    assert dataset.files("file_id")[0] == ("c", dataset.whole["files"][0]["file_id"])
    assert len(dataset.files("file_id")) == 3
    assert len(pq.read_table(dataset.folder / "duplicates.parquet")) == 0


def test_two_paths_swap_their_content(dataset):
    dataset.put("a", 1)
    dataset.put("b", 0)
    assert "Duplicates: 0." in dataset.run()
    assert [name for name, _ in dataset.files("file_id")] == ["b", "a"]
    assert dataset.rows()[CARS] == dataset.whole[CARS]


def test_new_columns_are_null_until_the_source_is_back(dataset):
    dataset.age()
    dataset.put("a", 2)  # not given, so it is only no longer a source
    said = dataset.run(dataset.inputs / "b.replay")
    assert f"missing from {CARS}, {PLAYERS}" in said
    assert dataset.files("incomplete") == [("a", [CARS, PLAYERS]), ("b", [])]
    gone, new = dataset.whole["files"][0]["file_id"], list(dataset.whole[CARS][0])[-1]
    assert dataset.rows()[CARS] == [
        row | {new: None} if row["file_id"] == gone else row for row in dataset.whole[CARS]
    ]
    dataset.put("a", 0)
    dataset.run(dataset.inputs / "b.replay")
    assert dataset.rows() == dataset.whole


def test_a_users_column_survives(dataset):
    dataset.age()
    dataset.edit(CARS, lambda table: table.append_column("mine", pa.repeat(7, len(table))))
    dataset.put("c", 2)
    dataset.run()
    count = len(dataset.whole[CARS])
    assert [row["mine"] for row in dataset.rows()[CARS]] == [7] * count + [None] * (count // 2)


def test_a_migration_goes_on_from_every_step(dataset, monkeypatch):
    replace = Path.replace
    for step in range(len(dataset.whole) + 1):
        dataset.age()
        calls = itertools.count()

        def replace_or_stop(source, target, step=step, calls=calls):
            if next(calls) == step:
                raise KeyboardInterrupt
            return replace(source, target)

        with monkeypatch.context() as patch:
            patch.setattr(Path, "replace", replace_or_stop)
            dataset.run(code=130)
        # With the sources out of reach, only what was committed can make it whole.
        away = dataset.inputs.rename(dataset.inputs.with_name("away"))
        dataset.inputs.mkdir()
        dataset.run()
        assert dataset.rows() == dataset.whole
        dataset.inputs.rmdir()
        away.rename(dataset.inputs)


def test_the_playlist_is_listed(dataset, monkeypatch):
    parsed = package._rocket_league.parsed
    playlist = {"playlist": {"id": 11, "name": "Ranked Doubles"}}
    monkeypatch.setattr(package._rocket_league, "parsed", lambda text: parsed(text) | playlist)
    dataset.put("c", 2)
    dataset.run()
    row = dataset.rows()["files"][-1]
    assert (row["playlist"], row["playlist_name"]) == (11, "Ranked Doubles")


def test_one_run_at_a_time(dataset):
    with FileLock(dataset.folder / ".lock"):
        assert "another run is writing" in dataset.run(code=1)


def test_a_later_version_is_left_alone(dataset):
    path = dataset.folder / "dataset.json"
    path.write_text(later := path.read_text().replace('"version": 2', '"version": 3'))
    assert "same options and runback" in dataset.run(code=1)
    assert path.read_text() == later
