import json
import struct
import zlib

import pytest

HEADING = 28
NOTE = "<b>Low</b> & hard \x1b[31m"


@pytest.fixture(scope="module")
def pack(runback, replay, tmp_path_factory):
    path = tmp_path_factory.mktemp("pack") / "week.runback"
    texts = ("--title", "Säule 1", "--note", NOTE)
    runback("scenario", replay, "--kind", "scored,kickoff", *texts, "-o", path)
    return path


def with_index(pack, change):
    """Made without runback, as docs/scenario.md describes the format."""
    (size,) = struct.unpack_from("<I", pack, HEADING)
    index = json.loads(pack[HEADING + 4 :][:size])
    change(index)
    text = json.dumps(index).encode()
    body = struct.pack("<I", len(text)) + text + pack[HEADING + 4 + size :]
    return pack[: HEADING - 8] + struct.pack("<II", len(body), zlib.crc32(body)) + body


def test_info_lists_the_drills_in_order_and_text_stays_text(runback, pack):
    (info,) = runback.json("info", pack, "--json")
    assert info["title"] == "Säule 1"
    assert [(drill["kind"], drill["note"]) for drill in info["drills"]] == [
        ("kickoff", NOTE),
        ("scored", NOTE),
    ]
    assert "\x1b" not in runback("info", pack).out
    assert "<b>Low" not in runback("view", pack, "--drill", 2, "-o", "-").out
    assert runback.json("check", pack, "--json")[0]["ok"]


def test_unpacking_gives_the_scenarios_that_went_in(runback, replay, pack, validate, tmp_path):
    direct = runback.json("scenario", replay, "--kind", "scored,kickoff", "--note", NOTE, "-o", "-")
    assert runback.json("scenario", pack, "-o", "-") == direct
    validate(direct[0])
    runback("scenario", pack, "-o", tmp_path)
    assert len(list(tmp_path.glob("*.json"))) == 2


def test_a_pack_is_installed_whole_and_once(runback, pack, tmp_path):
    for _ in range(2):
        runback("scenario", pack, "--install", env={"APPDATA": tmp_path})
    (installed,) = tmp_path.glob("runback/drills/*")
    assert installed.read_bytes() == pack.read_bytes()


def test_another_pack_is_not_replaced_and_an_empty_one_is_not_written(runback, replay, pack):
    before = pack.read_bytes()
    assert "--force" in runback("scenario", replay, "--kind", "mark", "-o", pack, code=1).err
    assert pack.read_bytes() == before
    empty = pack.with_name("empty.runback")
    assert "no drill" in runback("scenario", replay, "--kind", "whiff", "-o", empty, code=1).err
    assert not empty.exists()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data[:-1], "cut short"),
        (lambda data: data[:20], "cut short"),
        (lambda data: data + b"\n", "damaged"),
        (lambda data: data[:-9] + bytes([data[-9] ^ 1]) + data[-8:], "checksum"),
        (lambda data: data[:16] + b"\3" + data[17:], "version 3"),
        (
            lambda data: with_index(data, lambda index: index["drills"][0].update(size=2**30)),
            "limit",
        ),
        (lambda data: with_index(data, lambda index: index["drills"][0].update(size=9)), "drill 1"),
        (lambda data: with_index(data, lambda index: index.update(title="x" * 5000)), "title"),
        (lambda data: with_index(data, lambda index: index["drills"].pop()), "more than"),
    ],
)
def test_damage_is_refused_with_its_cause(runback, pack, tmp_path, damage, cause):
    path = tmp_path / "bad.runback"
    path.write_bytes(damage(pack.read_bytes()))
    error = runback("check", path, code=1).err
    assert "bad.runback" in error
    assert cause in error


@pytest.mark.corpus
def test_a_real_drill_loses_only_digits_of_quaternions_in_gaps(runback, matches, tmp_path):
    path = tmp_path / "goal.runback"
    runback("scenario", matches[4], "--goal", 1, "-o", path)
    (direct,) = runback.json("scenario", matches[4], "--goal", 1, "-o", "-")
    (unpacked,) = runback.json("scenario", path, "-o", "-")
    for frame, other in zip(direct["frames"], unpacked["frames"], strict=True):
        if frame["time"] == 0 or abs(frame["time"] - direct["takeover"]["time"]) < 0.07:
            continue
        bodies = zip(frame["balls"] + frame["cars"], other["balls"] + other["cars"], strict=True)
        for body, found in bodies:
            if not body["recorded"]:
                assert found.pop("quaternion") == pytest.approx(body.pop("quaternion"), abs=1e-5)
    assert unpacked["frames"] == direct["frames"]


@pytest.mark.corpus
@pytest.mark.release
def test_a_drill_takes_under_12_kb(runback, matches, tmp_path):
    path = tmp_path / "all.runback"
    runback("scenario", *matches, "--kind", "all", "-o", path)
    count = len(runback.json("info", path, "--json")[0]["drills"])
    assert count > 100
    assert path.stat().st_size / count < 12_000
