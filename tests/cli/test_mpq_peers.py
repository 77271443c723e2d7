"""Our archives and recordings, beside StormLib, mpyq and Google's protobuf."""

import random
import subprocess

import mpyq
import pytest
from uoservice_peer import read_stream

SECTOR = 16384
NOISE = random.Random(1).randbytes(3 * SECTOR)
MEMBERS = {
    "empty": b"",
    "one-byte": b"x",
    "text": b"runback " * 5000,
    "one-sector": b"a" * SECTOR,
    "three-sectors": b"abcd" * (3 * SECTOR // 4),
    "noise": NOISE[:40000],
    "noise-one-sector": NOISE[:SECTOR],
    "noise-three-sectors": NOISE,
    "noise-first": NOISE[:SECTOR] + b"a" * SECTOR,
    "noise-last": b"a" * SECTOR + NOISE[:SECTOR],
}


@pytest.fixture
def folders(tmp_path):
    source, target = tmp_path / "source", tmp_path / "target"
    source.mkdir()
    target.mkdir()
    for name, content in MEMBERS.items():
        (source / name).write_bytes(content)
    return source, target


def contents(folder):
    return {name: (folder / name).read_bytes() for name in MEMBERS}


def test_others_read_our_archive(fixture_program, folders):
    source, target = folders
    subprocess.run([fixture_program("mpq"), "pack", "../a.mpq", *MEMBERS], cwd=source, check=True)
    subprocess.run(["smpq", "--extract", "../a.mpq"], cwd=target, check=True)
    assert contents(target) == MEMBERS
    archive = mpyq.MPQArchive(str(source / "../a.mpq"))
    assert {name.decode(): archive.read_file(name) or b"" for name in archive.files} == MEMBERS


@pytest.mark.parametrize(
    "options", ["", "-M 1", "-M 2", "-M 3", "--single-unit", "--sector-crc", "-C none"]
)
def test_we_read_stormlibs_archive(fixture_program, folders, options):
    source, target = folders
    subprocess.run(
        ["smpq", "--create", *options.split(), "../a.mpq", *MEMBERS], cwd=source, check=True
    )
    subprocess.run([fixture_program("mpq"), "unpack", "../a.mpq", *MEMBERS], cwd=target, check=True)
    assert contents(target) == MEMBERS


@pytest.mark.parametrize(
    ("options", "named"), [("-C BZIP2", "bzip2"), ("-C LZMA", "LZMA"), ("--encrypt", "encrypted")]
)
def test_what_we_lack_is_named(fixture_program, folders, options, named):
    source, target = folders
    subprocess.run(
        ["smpq", "--create", *options.split(), "../a.mpq", "text"], cwd=source, check=True
    )
    command = [fixture_program("mpq"), "unpack", "../a.mpq", "text"]
    assert named in subprocess.run(command, cwd=target, capture_output=True, text=True).stderr


def test_google_protobuf_reads_our_recording(runback, walk, tmp_path):
    archive = mpyq.MPQArchive(str(walk))
    subprocess.run(["smpq", "--extract", walk], cwd=tmp_path, check=True)
    for name in archive.files:
        assert (tmp_path / name.decode()).read_bytes() == archive.read_file(name)

    def stream(lengths, data, message):
        steps = list(read_stream(archive, f"replay.meta.{lengths}", f"replay.{data}", message))
        joined = b"".join(step.SerializeToString() for step in steps)
        assert joined == archive.read_file(f"replay.{data}")
        return steps

    (state,) = runback.json("state", walk, "--json")
    player = [step for step in stream("playerObjectLen", "playerObject", "Player") if step.name][-1]
    assert [player.name, player.gameX, player.targetingState] == ["Demo Paladin", 41, -1]
    status = [step for step in stream("playerStatusLen", "playerStatus", "Status") if step.hits][-1]
    assert (status.hits, status.gold) == (state["status"]["hits"], 292)
    items = {
        item.serial: item.name
        for step in stream("worldItemLen", "worldItems", "Items")
        for item in step.list
    }
    assert items == {item["serial"]: item["name"] for item in state["items"]}
    assert (
        sum(
            action.actionType == 11
            for action in stream("actionArraysLen", "actionArrays", "Action")
        )
        == 2
    )
    for lengths, data, message in [
        ("worldMobileLen", "worldMobiles", "Mobiles"),
        ("popupMenuLen", "popupMenu", "Menu"),
        ("clilocLen", "cliloc", "Clilocs"),
        ("playerSkillListLen", "playerSkillList", "Skills"),
        ("playerBuffListLen", "playerBuffList", "Buffs"),
        ("vendorListLen", "vendorList", "Offers"),
        ("deleteItemSerialsLen", "deleteItemSerials", "Serials"),
        ("deleteMobileSerialsLen", "deleteMobileSerials", "Serials"),
    ]:
        assert len(stream(lengths, data, message)) == state["step"] + 1
