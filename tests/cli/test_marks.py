import os
import shutil

import pytest
from replay_edits import with_header_text

GAME = "My Games/Rocket League/TAGame"


def test_json_has_the_marks_and_where_they_are_from(runback, replay):
    assert runback.json("marks", replay, "--json") == [
        {
            "file": str(replay),
            "name": "Made-up match",
            "date": "2026-10-01T20:00:00",
            "map": "Stadium_P",
            "marks": [
                {"frame": 267, "count": 1, "kind": "moment", "time": 8.9},
                {"frame": 624, "count": 1, "kind": "goal", "time": pytest.approx(20.8, abs=0.5)},
            ],
        }
    ]


def test_table_is_newest_first(runback, replay, tmp_path):
    for name, year in [("a.replay", b"2024"), ("b.REPLAY", b"2027"), ("c.replay", b"2025")]:
        (tmp_path / name).write_bytes(with_header_text(replay.read_bytes(), b"2026", year))
    rows = runback("marks", tmp_path).out.splitlines()
    assert [row[:4] for row in rows[1::2]] == ["2027", "2025", "2024"]
    assert rows[2].split() == ["2", "21", "s", "in", "goal", "624"]


def test_replays_without_marks_are_listed_only_on_request(runback, replay, tmp_path):
    (tmp_path / "a.replay").write_bytes(replay.read_bytes().replace(b"User\0", b"Else\0"))
    assert runback.json("marks", tmp_path, "--json") == []
    assert "0 of 1 replay" in runback("marks", tmp_path).err
    assert runback.json("marks", tmp_path, "--json", "--all")[0]["marks"] == []


def test_standard_input(runback, replay):
    (listed,) = runback.json("marks", "-", "--json", input=replay.read_bytes())
    assert (listed["file"], len(listed["marks"])) == ("-", 2)


def test_the_games_folders_are_found_and_named(runback, replay, tmp_path):
    steam = tmp_path / ".local/share/Steam"
    library = tmp_path / "other drive"
    proton = "steamapps/compatdata/252950/pfx/drive_c/users/steamuser/Documents"
    folders = [
        tmp_path / "windows/Documents" / GAME / "Demos",
        library / proton / GAME / "Demos",
        tmp_path / ".wine/drive_c/users/me/Documents" / GAME / "DemosEpic",
    ]
    for folder in folders:
        folder.mkdir(parents=True)
        shutil.copy(replay, folder)
    (steam / "steamapps").mkdir(parents=True)
    (steam / "steamapps/libraryfolders.vdf").write_text(f'"0" {{\n\t"path"\t"{library}"\n}}')
    (tmp_path / ".steam").mkdir()
    (tmp_path / ".steam/steam").symlink_to(steam)

    home = {"HOME": str(tmp_path), "USERPROFILE": str(tmp_path / "windows")}
    result = runback("marks", "--json", env=home)
    assert result.err.splitlines() == [f"Looking in {folder}" for folder in folders]
    assert len(result.out.splitlines()) == 3


def test_without_the_game_it_says_where_it_looked(runback, tmp_path):
    error = runback("marks", env={"HOME": str(tmp_path)}, code=1).err
    assert f"Looked in {tmp_path}/Documents/{GAME}/DemosEpic" in error
    assert "252950" in error


def test_text_from_a_replay_stays_text(runback, replay, tmp_path):
    hostile = with_header_text(replay.read_bytes(), b"Made-up match", b'../\x1b[2J"\n/x\\y')
    path = tmp_path / os.fsdecode(b"in/\x1b]0;\xff.replay")
    path.parent.mkdir()
    path.write_bytes(hostile)

    for command in (["marks"], ["info"], ["check"], ["scenario", "-o", tmp_path / "out"]):
        result = runback(*command, path)
        assert "\x1b" not in result.out + result.err
    assert runback.json("marks", path, "--json")[0]["name"] == '../\x1b[2J"\n/x\\y'
    assert {file.name[:18] for file in (tmp_path / "out").iterdir()} == {"2026-10-01_2J-x-y_"}
