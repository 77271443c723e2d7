import os
import shutil
from pathlib import Path

import pytest
from replay_edits import body_offset, with_wrong_body_checksum


@pytest.fixture
def mixed(replay, tmp_path):
    """A folder with one good replay, and what must be said of each bad one."""
    good = replay.read_bytes()
    middle = len(good) // 2
    levels = body_offset(good) + 8
    bad = {
        "cut.replay": (good[:middle], "cut short"),
        "empty.replay": (b"", "empty"),
        "inflated.replay": (good[:levels] + b"\xff\xff\xff\x7f" + good[levels + 4 :], "limit"),
        "photo.replay": (b"\x89PNG" + bytes(5000), "not a Rocket League replay"),
        "smashed.replay": (good[:middle] + b"\xff" * 200 + good[middle + 200 :], "damaged"),
    }
    for name, (content, _) in bad.items():
        (tmp_path / name).write_bytes(content)
    shutil.copy(replay, tmp_path / "z.replay")
    return tmp_path, {name: reason for name, (_, reason) in bad.items()}


@pytest.mark.parametrize("command", ["check", "info", "scenario --frame 9 -o -", "marks"])
def test_each_bad_file_gets_one_line_and_the_rest_goes_on(runback, mixed, command):
    folder, reasons = mixed
    if command != "check":
        del reasons["smashed.replay"]  # most of it can still be read
    if command == "info":
        del reasons["cut.replay"]  # so can its header
    result = runback(*command.split(), folder, code=1)
    errors = [line for line in result.err.splitlines() if line.startswith("error: ")]
    for line, (name, reason) in zip(errors, reasons.items(), strict=True):
        prefix = f"error: {folder / name}: "
        assert line.startswith(prefix)
        assert reason in line.removeprefix(prefix)
    assert "z.replay" in result.out


def test_check_lists_failures_in_json_too(runback, mixed):
    lines = runback.json("check", mixed[0], "--json", code=1)
    assert [line["ok"] for line in lines] == [False] * 5 + [True]


def test_a_wrong_checksum_is_a_warning_unless_strict(runback, replay, tmp_path):
    path = tmp_path / "a.replay"
    path.write_bytes(with_wrong_body_checksum(replay.read_bytes()))
    assert "body checksum" in runback.json("info", path, "--json")[0]["warnings"][0]
    assert "body checksum" in runback.json("scenario", path, "-o", "-")[0]["warnings"][0]
    assert runback("scenario", path, "-o", "-", "--strict", code=1).out == ""
    assert "body checksum" in runback("check", path, code=1).err


def test_a_missing_file_is_named(runback, replay):
    result = runback("info", "missing.replay", replay, code=1)
    assert "missing.replay: cannot open: No such file" in result.err
    assert "Blue One" in result.out


def test_a_pipe_in_a_folder_does_not_block(runback, tmp_path):
    os.mkfifo(tmp_path / "pipe.replay")
    assert "no replays were found" in runback("check", tmp_path).err


def test_a_full_disk_is_an_error(runback, replay):
    with Path("/dev/full").open("wb") as full:
        assert "cannot write" in runback("info", replay, stdout=full, code=1).err


@pytest.mark.parametrize(
    "arguments",
    [
        "",
        "frobnicate",
        "info",
        "marks --frobnicate",
        "check x --jobs 0",
        "scenario x --goal 1 --mark 1",
        "scenario x --before -1",
        "scenario x --before nan",
        "scenario x --after 1,5",
        "scenario x --clock 90",
        "scenario x y -o one.json",
    ],
)
def test_wrong_usage(runback, arguments):
    result = runback(*arguments.split(), code=2)
    assert result.out == ""
    assert "--help" in result.err


def test_output_does_not_depend_on_the_number_of_jobs(runback, mixed):
    one, many = (runback("info", mixed[0], "--json", "--jobs", jobs, code=1) for jobs in (1, 5))
    assert (one.out, one.err) == (many.out, many.err)


def test_a_forgotten_or_misspelt_command_lists_the_commands(runback):
    for word in ("missing.replay", "scenaro"):
        message = runback(word, code=2).err
        assert f'"{word}" is not a command; start with one of: app, marks, ' in message


@pytest.mark.parametrize(
    ("option", "command"),
    [
        ("--fps", "export made-up-match.replay --table players --fps 5"),
        ("--live", "export made-up-match.replay --table shots --live"),
        ("--drill", "view made-up-match.replay --drill 2 -o -"),
        ("--player", "view made-up-walk.uoreplay --player 1 -o -"),
        ("--drill", "scenario made-up-match.replay --goal 1 --drill 2 -o -"),
        ("--radius", "state made-up-walk.uoreplay --radius 3"),
        ("--pretty", "dump made-up-match.replay --json-lines --pretty"),
        ("--seed", "rehearse made-up-drills.runback --driver idle --seed 4"),
    ],
)
def test_an_option_that_does_not_apply_is_named(runback, demo, option, command):
    assert f"{option} was ignored, since" in runback(*command.split(), cwd=demo).err


def test_an_option_that_applies_gets_no_warning(runback, replay):
    assert runback("export", replay, "--table", "balls", "--fps", "5", "--live").err == ""
