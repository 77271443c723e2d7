import csv
import io
import json
import resource
import shutil

import pytest


def names(things):
    return [thing["name"] for thing in things]


def rows(runback, file, table):
    return runback.json("export", file, "--table", table, "--format", "jsonl")


def state_at(runback, walk, text):
    """The state one step after the action with these words."""
    for action in rows(runback, walk, "actions"):
        if action["type"] > 1:
            (state,) = runback.json("state", walk, "--step", action["step"], "--json")
            if state["action"]["text"] == text:
                return runback.json("state", walk, "--step", action["step"] + 1, "--json")[0]
    pytest.fail(f"no action is {text}")


def test_the_demo_tells_its_story(runback, walk):
    (info,) = runback.json("info", walk, "--json")
    assert (info["game"], info["generation"], info["warnings"]) == ("uoservice", "F2", [])
    (corpse,) = state_at(runback, walk, "double click A Rotting Corpse")["corpses"]
    assert names(corpse["contents"]) == ["Bone Helmet", "42 Gold Coin"]
    assert state_at(runback, walk, "pick up 42 of 42 Gold Coin")["held"]["amount"] == 42
    assert len(state_at(runback, walk, "ask Demo Provisioner for a popup")["popup"]) == 4
    offer = state_at(runback, walk, 'choose "Buy" at Demo Provisioner')["vendor"][0]
    assert (offer["name"], offer["price"], offer["seller"]) == ("Torch", 8, "Demo Provisioner")
    (last,) = runback.json("state", walk, "--json")
    assert (last["step"], last["intact"]) == (info["steps"] - 1, True)
    assert names(last["bank"][1]["contents"]) == ["12 Iron Ingot"]


def test_state_shows_panels_and_terrain(runback, walk, demo):
    game = ["--uo-path", demo / "made-up-map"]
    text = runback("state", walk, *game).out
    for part in ("Demo Paladin at 41, 25", "BACKPACK", "    3 Heal Potion", "stone wall"):
        assert part in text
    (state,) = runback.json("state", walk, *game, "--radius", 3, "--json")
    assert len(state["land"]) == 49
    assert {"x": 38, "y": 25, "z": 0, "id": 1, "name": "stone wall", "flags": 0x50} in state[
        "statics"
    ]
    assert "no map2.mul" in runback("state", walk, *game, "--facet", 2, code=1).err


def test_csv_and_jsonl_hold_the_same_rows(runback, walk, tmp_path):
    for table in ("steps", "actions", "mobiles", "items", "skills", "buffs", "messages"):
        runback("export", walk, "--table", table, "-o", tmp_path / table)
        cells = list(csv.DictReader(io.StringIO((tmp_path / table).read_text())))
        assert cells
        assert cells == [
            {
                key: "" if value is None else value if isinstance(value, str) else json.dumps(value)
                for key, value in row.items()
            }
            for row in rows(runback, walk, table)
        ]


def test_mistakes_are_explained(runback, walk, replay, tmp_path):
    assert "steps, actions" in runback("export", walk, "--table", "nothing", code=2).err
    assert "never changes" in runback("export", walk, "--table", "steps", "-o", walk, code=2).err
    assert "no step 99999" in runback("state", walk, "--step", 99999, code=1).err
    assert "not a UoService recording" in runback("state", replay, code=1).err
    assert "one file" in runback("state", tmp_path, code=2).err
    assert "not a Rocket League replay" in runback("marks", walk, code=1).err


def test_a_bad_digest_is_a_warning_except_to_check(runback, walk, tmp_path):
    data = bytearray(walk.read_bytes())
    data[200] ^= 1
    (tmp_path / "changed.uoreplay").write_bytes(data)
    shutil.copy(walk, tmp_path / "sound.UOREPLAY")
    assert "MD5 digest of the header" in runback("info", tmp_path).err
    assert [line["ok"] for line in runback.json("check", tmp_path, "--json", code=1)] == [
        False,
        True,
    ]
    runback("info", tmp_path, "--strict", code=1)


@pytest.mark.release
def test_a_huge_claim_is_refused_under_a_memory_cap(runback, walk, tmp_path):
    import mpyq

    archive = mpyq.MPQArchive(str(walk))
    data = bytearray(walk.read_bytes())
    # The cipher is a stream, so this flips the same bits of the first member's size.
    data[archive.header["block_table_offset"] + 11] ^= 0xF0
    (tmp_path / "huge.uoreplay").write_bytes(data)

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (64 << 20, 64 << 20))

    result = runback("check", tmp_path / "huge.uoreplay", "--jobs", 1, preexec_fn=cap, code=1)
    assert "damaged" in result.err
    assert "memory" not in result.err
