"""Game patches and damage. docs/limits.md quotes what the full sweep prints with `pytest -s`."""

import collections
import json
import random
import struct
import subprocess

import pytest
from replay_edits import body_offset, with_body_text


def overwritten(data, offset, filler=b"\xa5" * 100):
    return data[:offset] + filler + data[offset + len(filler) :]


def test_an_unknown_attribute_is_a_warning_with_its_row(runback, replay, tmp_path):
    path = tmp_path / "patched.replay"
    path.write_bytes(with_body_text(replay.read_bytes(), b":HitTeamNum", b":BrandNewer"))
    assert '{"TAGame.Ball_TA:BrandNewer", kind_of<Byte>},' in runback("check", path).err
    assert "BrandNewer is not in" in runback.json("scenario", path, "-o", "-")[0]["warnings"][0]
    assert '"attribute":{"Unknown":null}' in runback("dump", "-n", path).out
    for command in ["check", "info", "stats", "dump -n", "export --table cars", "view -o -"]:
        assert runback(*command.split(), path, "--strict", code=1).out == ""


def test_every_output_says_which_frames_are_missing(runback, replay, tmp_path):
    path = tmp_path / "damaged.replay"
    path.write_bytes(overwritten(replay.read_bytes(), replay.stat().st_size // 2))
    (lost,) = runback.json("info", path, "--json")[0]["missing"]
    frames = list(range(lost["from_frame"], lost["to_frame"]))
    words = f"frames {frames[0]} to {frames[-1]} could not be decoded"
    assert words in runback("check", path, code=1).err
    for command in ["stats --json", "dump -n", "scenario --frame 10 -o -"]:
        assert words in runback(*command.split(), path).out
    assert words in runback("view", path, "-o", "-").err

    def table(name):
        return runback.json("export", path, "--table", name, "--format", "jsonl")

    assert [row["frame"] for row in table("frames") if row["missing"]] == frames
    assert not {row["frame"] for row in table("cars") + table("balls")} & set(frames)
    sound, damaged = (
        runback.json("dump", "-n", file)[0]["network_frames"] for file in (replay, path)
    )
    pairs = enumerate(zip(sound["frames"], damaged["frames"], strict=True))
    assert [number for number, (a, b) in pairs if a != b] == frames


def test_a_file_cut_short_still_gives_its_header(runback, replay):
    cut = replay.read_bytes()[:20_000]
    (info,) = runback.json("info", "-", "--json", input=cut)
    assert (info["name"], info["goals"][0]["scorer"]) == ("Made-up match", "Blue One")
    assert info["missing"] == [{"from_frame": 0, "to_frame": info["frames"]}]
    assert "cut short" in info["warnings"][0]
    runback("info", "-", "--strict", input=cut, code=1)


@pytest.mark.corpus
def test_overwritten_bytes_cost_only_their_segments(runback, matches):
    chance = random.Random(1)
    noticed = 0
    for path in matches:
        data = path.read_bytes()
        (outline,) = runback.json("dump", path)
        keyframes = outline["keyframes"]
        levels = sum(5 + len(level) for level in outline["levels"])
        stream = body_offset(data) + 8 + 4 + levels + 4 + 12 * len(keyframes) + 4
        assert struct.unpack_from("<f", data, stream)[0] == pytest.approx(keyframes[0]["time"])
        middle = keyframes[len(keyframes) // 2]["position"] // 8
        for offset in [middle - 50, *chance.sample(range(keyframes[-1]["position"] // 8 - 100), 4)]:
            hit = [
                (a["frame"], b["frame"])
                for a, b in zip(keyframes, keyframes[1:], strict=False)  # noqa: RUF007
                if a["position"] < 8 * (offset + 100) and 8 * offset < b["position"]
            ]
            damaged = overwritten(data, stream + offset, chance.randbytes(100))
            (info,) = runback.json("info", "-", "--json", input=damaged)
            assert "checksum" in info["warnings"][0]
            for lost in info["missing"]:
                assert hit[0][0] <= lost["from_frame"] < lost["to_frame"] <= hit[-1][1]
                noticed += 1
    assert noticed >= 45


@pytest.mark.corpus
@pytest.mark.parametrize("every", [10, pytest.param(1, marks=pytest.mark.full)])
def test_hiding_attributes(fixture_program, matches, every):
    lines = subprocess.check_output([fixture_program("hide_attributes"), str(every), *matches])
    outcomes = collections.defaultdict(collections.Counter)
    for case in map(json.loads, lines.splitlines()):
        outcomes[case["sort"]][case["outcome"]] += 1
    print(dict(outcomes))
    for sort, least in [("simple", 0.99), ("structure", 0.9), ("five", 0.9)]:
        assert outcomes[sort]["silent"] == 0
        assert outcomes[sort]["same"] / outcomes[sort].total() >= least


@pytest.mark.corpus
def test_camera_settings_that_grew_unannounced(runback, fixture_program, corpus, tmp_path):
    paths = sorted(corpus.glob("rocket-league/subtr__*.replay"))
    assert paths
    for path in paths:
        grown = tmp_path / "grown.replay"
        subprocess.run([fixture_program("as_season_24"), path, grown], check=True)
        result = runback("export", grown, "--table", "cars", "--fps", 2)
        assert result.err.count("warning") == 1, path
        assert "ProfileSettings seems to have grown by 98 bits" in result.err
        assert result.out == runback("export", path, "--table", "cars", "--fps", 2).out
