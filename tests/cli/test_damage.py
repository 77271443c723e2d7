"""Files that lack a part or have too much, and what is still read of them."""

import json
import shutil

import pytest
from replay_edits import with_wrong_body_checksum


def marks_of(runback, data):
    result = runback("marks", "-", "--json", input=data)
    return [mark["frame"] for mark in json.loads(result.out)["marks"]], result.err


@pytest.mark.parametrize("command", ["marks", "scenario -o -"])
def test_a_half_written_replay_is_not_taken_for_unmarked(runback, replay, tmp_path, command):
    whole = replay.read_bytes()
    (tmp_path / "a.replay").write_bytes(whole[: len(whole) // 3].ljust(len(whole), b"\0"))
    said = runback(*command.split(), tmp_path, code=1).err
    assert "a.replay: the file is damaged: it was not written to its end" in said
    (info,) = runback.json("info", tmp_path, "--json")
    assert info["score"] == [1, 0]
    assert "not written to its end" in info["warnings"][0]


@pytest.mark.parametrize("command", ["marks", "scenario -o -"])
def test_strict_verifies_the_body_of_an_unmarked_replay(runback, replay, tmp_path, command):
    unmarked = runback("edit", replay, "--clear-marks", "-o", "-").stdout
    (tmp_path / "a.replay").write_bytes(with_wrong_body_checksum(unmarked))
    assert "checksum" not in runback(*command.split(), tmp_path).err
    assert "body checksum" in runback(*command.split(), tmp_path, "--strict", code=1).err


@pytest.mark.parametrize("lost", [1, 4, 5, 8])
def test_a_file_that_lacks_its_last_bytes_loses_nothing(runback, replay, lost):
    whole = replay.read_bytes()
    cut = whole[:-lost]
    marks, said = marks_of(runback, cut)
    assert marks == marks_of(runback, whole)[0]
    assert "cut short" in said
    cars = runback("export", "-", "--table=cars", input=cut)
    assert cars.out == runback("export", replay, "--table=cars").out
    assert "cut short" in cars.err
    assert "cut short" in runback("check", "-", input=cut, code=1).err
    assert "cut short" in runback("edit", "-", "--name=x", "-o", "-", input=cut, code=1).err


def test_without_its_name_tables_a_file_keeps_its_marks_and_length(runback, replay):
    whole = replay.read_bytes()
    cut = whole[: whole.index(b"TAGame.RBActor_TA")]
    assert marks_of(runback, cut)[0] == marks_of(runback, whole)[0]
    (sound,), (info,) = (runback.json("info", "-", "--json", input=data) for data in (whole, cut))
    assert [mark["frame"] for mark in info["marks"]] == marks_of(runback, whole)[0]
    assert info["seconds"] == pytest.approx(sound["seconds"], abs=1)
    assert "tables" in runback("export", "-", "--table=cars", input=cut, code=1).err


def test_bytes_after_the_end(runback, replay):
    twice = replay.read_bytes() * 2
    assert "after the replay's end" in runback("check", "-", input=twice).err
    assert "after the replay's end" in runback("check", "-", "--strict", input=twice, code=1).err


@pytest.mark.parametrize("command", ["export --table=cars", "edit --name=x", "view", "scenario"])
def test_redirected_input_is_never_overwritten(runback, replay, tmp_path, command):
    path = tmp_path / "a.replay"
    shutil.copy(replay, path)
    with path.open("rb") as stdin:
        result = runback(*command.split(), "-", "-o", path, "--force", stdin=stdin, code=2)
    assert "never changes its input" in result.err
    assert path.read_bytes() == replay.read_bytes()


def test_check_warns_of_a_scenario_that_practice_refuses(runback, replay):
    (scenario,) = runback.json("scenario", replay, "--goal", 1, "-o", "-")
    scenario["frames"][3]["balls"][0]["velocity"][0] = 1e6
    text = json.dumps(scenario).encode()
    assert "cannot be practised" in runback("check", "-", input=text).err
    runback("check", "-", "--strict", input=text, code=1)


@pytest.mark.corpus
def test_old_replays_without_a_trailer_survive_a_lost_byte(runback, corpus):
    files = [file.read_bytes() for file in sorted(corpus.glob("rocket-league/*.replay"))]
    without_trailer = [data for data in files if not data.endswith(bytes(4))][:8]
    assert len(without_trailer) >= 3
    for whole in without_trailer:
        expected = runback("export", "-", "--table=events", input=whole).out
        for lost in (1, 4):
            assert runback("export", "-", "--table=events", input=whole[:-lost]).out == expected


@pytest.mark.corpus
@pytest.mark.parametrize("command", ["stats", "export --table=cars", "check"])
def test_a_replay_without_frames_says_so(runback, corpus, command):
    empty = corpus / "rocket-league/boxcars__no-frames.replay"
    assert "has no frames" in runback(*command.split(), empty).err
