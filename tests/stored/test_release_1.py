"""Programs that were written against commit f82e443, and what they printed there."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.release
RELEASE = Path(__file__).parent / "release-1"
REPLAY, RECORDING = RELEASE / "edited.replay", RELEASE / "walk.uoreplay"


def stored(name):
    return json.loads((RELEASE / "command-line.json").read_text())[name]


def flags_in(help_text):
    return set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", help_text.partition("Examples:")[0]))


def keys_in(value, path=""):
    """Such as "/goals/frame", with the items of a list taken together."""
    if isinstance(value, list):
        return {key for item in value for key in keys_in(item, path)}
    if isinstance(value, dict):
        return {path}.union(*(keys_in(item, f"{path}/{key}") for key, item in value.items()))
    return {path}


def test_its_flags_are_still_there(runback):
    for command, flags in stored("flags").items():
        assert flags_in(runback(command, "--help").out) >= set(flags.split()), command


def test_its_json_keys_are_still_there(runback):
    for command, keys in stored("keys").items():
        assert keys_in(runback.json(*command.split(), cwd=RELEASE)) >= set(keys.split()), command


def test_its_columns_still_come_first(runback):
    for command, heading in stored("columns").items():
        columns = heading.split(",")
        today = runback(*command.split(), cwd=RELEASE).out.splitlines()[0].split(",")
        assert today[: len(columns)] == columns, command


def test_the_replay_that_it_edited_opens_whole(runback):
    (checked,) = runback.json("check", "--json", "--strict", REPLAY)
    (info,) = runback.json("info", "--json", "--strict", REPLAY)
    assert checked["frames"] == info["frames"] == 836
    assert info["name"] == "Edited"
    assert 420 in [mark["frame"] for mark in info["marks"]]


def test_the_recording_that_it_wrote_opens_whole(runback):
    (info,) = runback.json("check", "--json", "--strict", RECORDING)
    assert (info["steps"], info["actions"], info["lost"]) == (1003, 488, [])
    for table, rows in {"mobiles": 8, "items": 21, "skills": 5, "buffs": 1, "messages": 4}.items():
        assert len(runback.json("export", RECORDING, "--table", table, "--format", "jsonl")) == rows


def test_cpp_programs_build_and_print_the_same(build_with_library, demo):
    programs = build_with_library(RELEASE)
    command = [programs / "every_header", REPLAY, RECORDING, demo / "made-up-map"]
    assert subprocess.check_output(command, text=True) == (RELEASE / "every_header.txt").read_text()
    lines = subprocess.check_output([programs / "marked_moments", REPLAY]).splitlines()
    assert [json.loads(line)["focus"]["frame"] for line in lines] == [267, 420, 579]


@pytest.fixture
def run_python(root):
    def run(name, *arguments):
        command = [sys.executable, RELEASE / name, *arguments]
        environment = {"PYTHONPATH": root / "build/release/python"}
        return subprocess.check_output(command, env=environment, text=True)

    return run


def test_a_python_program_prints_the_same(run_python, demo, tmp_path):
    printed = run_python("every_function.py", REPLAY, RECORDING, demo / "made-up-map", tmp_path)
    assert printed == (RELEASE / "every_function.txt").read_text()


@pytest.mark.corpus
def test_its_python_example_still_learns(run_python, matches):
    printed = run_python("imitation.py", *matches[:6])
    baseline, model = map(float, re.findall(r"([\d.]+)%", printed))
    assert model > baseline
