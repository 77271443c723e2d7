"""Replays that are read in place in a zip file."""

import json
import subprocess
import sys
import zipfile

import pyarrow.parquet
import pytest


def zip_of(path, members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, content in members:
            archive.writestr(name, content)
    return path


@pytest.fixture
def content(replay):
    return replay.read_bytes()


@pytest.mark.parametrize(
    "command",
    [
        "info --json",
        "marks --json",
        "stats --json",
        "find --json",
        "scenario -o -",
        "export --table touches",
    ],
)
def test_a_command_gives_what_it_gives_unpacked(runback, replay, content, tmp_path, command):
    archive = zip_of(tmp_path / "Shared.ZIP", [(replay.name, content), ("notes.txt", "")])
    name, *options = command.split()
    unpacked = runback(name, replay, *options).out.replace(str(replay.parent), str(archive))
    assert unpacked
    assert runback(name, archive, *options).out == unpacked


def test_zips_as_different_tools_write_them(runback, content, tmp_path, monkeypatch):
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 100)
    members = [("wk\\é.replay", content), ("__MACOSX/._a.replay", "notes"), ("a.replay", content)]
    archive = zip_of(tmp_path / "a.zip", members, zipfile.ZIP_STORED)
    assert b"PK\x06\x06" in archive.read_bytes()
    files = [line["file"] for line in runback.json("marks", archive, "--json")]
    assert files == [f"{archive}/a.replay", f"{archive}/wk/é.replay"]


def test_one_member_can_be_named_and_must_be(runback, content, tmp_path):
    archive = zip_of(tmp_path / "a.zip", [("1.replay", content), ("2.replay", content)])
    refusal = runback("export", archive, "--table", "shots", code=1).err
    assert f"name one, such as {archive}/1.replay" in refusal
    assert runback.rows(archive / "2.replay", "shots")
    assert "no such member" in runback("info", archive / "3.replay", code=1).err

    before = archive.read_bytes()
    runback("edit", archive / "1.replay", "--name=x", "-o", archive, "--force", code=2)
    assert archive.read_bytes() == before


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_a_bad_member_is_named_and_the_others_are_read(runback, content, tmp_path):
    members = [
        (name, content) for name in ["bad.replay", "../out.replay", "ok.replay", "ok.replay"]
    ]
    archive = zip_of(tmp_path / "a.zip", [*members, ("inner.zip", b"PK\x03\x04" + bytes(99))])
    with zipfile.ZipFile(archive, "a") as more:
        more.writestr("other.replay", content, zipfile.ZIP_BZIP2)
    damaged = bytearray(archive.read_bytes())
    damaged[500] ^= 1
    archive.write_bytes(damaged)

    result = runback("marks", archive, "--json", code=1)
    assert [json.loads(line)["file"] for line in result.out.splitlines()] == [
        f"{archive}/ok.replay"
    ]
    for cause in [
        "bad.replay: it is damaged in the zip file",
        "member ../out.replay has a name",
        "member ok.replay has a name",
        "inner.zip: it is a zip archive",
        "other.replay: the zip file is packed with another method",
    ]:
        assert cause in result.err


def test_a_cut_zip_and_a_huge_member_are_refused(runback, content, tmp_path):
    archive = zip_of(tmp_path / "a.zip", [("a.replay", content)])
    whole = bytearray(archive.read_bytes())
    archive.write_bytes(whole[:-30])
    assert "a.zip: the zip file is damaged or cut short" in runback("info", archive, code=1).err

    size = whole.rindex(b"PK\x01\x02") + 24
    whole[size : size + 4] = (2**31).to_bytes(4, "little")
    archive.write_bytes(whole)
    assert "larger than the limit of 128 MiB" in runback("info", archive, code=1).err


def test_the_app_lists_a_zip_that_is_named_or_dropped(app, content, tmp_path):
    (tmp_path / "empty").mkdir()
    archive = zip_of(tmp_path / "a.zip", [("1.replay", content)])
    with app(archive) as running:
        assert len(running.call("matches")["files"]) == 1
    with app(tmp_path / "empty") as running:
        assert (
            b"no replay"
            in running.request("drop/b.zip", zip_of(tmp_path / "b.zip", []).read_bytes())[1]
        )
        running.request("drop/a.zip", archive.read_bytes())
        assert len(running.call("matches")["files"]) == 1


@pytest.mark.release
def test_python_reads_members(content, tmp_path):
    import runback

    archive = zip_of(tmp_path / "a.zip", [("1.replay", content), ("2.replay", content)])
    files = runback.files_in(archive)
    assert files == [archive / "1.replay", archive / "2.replay"]
    assert runback.read(files[1]).info["goals"] == runback.read(content).info["goals"]
    assert runback.read_marks(files[0])["marks"]
    with pytest.raises(runback.Error, match="several replays"):
        runback.read(archive)


@pytest.mark.release
def test_a_dataset_knows_a_zipped_replay_again(root, replay, content, tmp_path):
    archive = zip_of(tmp_path / "a.zip", [("1.replay", content)])
    for source in (archive, replay):
        command = ["-m", "runback.dataset", source, "-o", tmp_path / "set"]
        subprocess.run([sys.executable, *command], check=True, cwd=root / "build/release/python")
    files = pyarrow.parquet.read_table(tmp_path / "set/files").to_pylist()
    assert [row["path"] for row in files] == [str(archive / "1.replay")]
