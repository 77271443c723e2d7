"""The app's server. tests/viewer/test_app_page.py uses it as a player does."""

import json
import shutil
import socket
import subprocess

import pytest
from running_app import RunningApp

SCORED = {"kind": "scored", "frame": 579, "player": 0}


@pytest.fixture
def served(app, demo):
    with app(demo) as running:
        files = [{"file": file} for file in running.call("matches")["files"]]
        rows = [running.call("rows", files=[file])["rows"][0] for file in files]
        running.rows = {row["file_name"]: row for row in rows}
        running.match = running.rows["made-up-match.replay"]["file"]
        yield running


def test_only_its_own_page_is_answered(served):
    assert served.request("")[0] == 200
    for key in ("/", "/" + "0" * 32 + "/", served.parts.path[:-2] + "/"):
        assert served.request("call/setup", "{}", key=key)[0] == 403
    for header in (
        {"Host": "example.invalid"},
        {"Origin": "http://example.invalid"},
        {"Origin": "null"},
    ):
        assert served.request("call/setup", "{}", header)[0] == 403
    assert served.request("call/setup", "{}", {"Origin": f"http://{served.parts.netloc}"})[0] == 200


def test_a_socket_has_the_same_guards(served):
    upgrade = {
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
    }
    path = f"drive/{served.call('drive')['drive']}"
    assert served.request(path, headers=upgrade)[0] == 101
    assert served.request("drive/99", headers=upgrade)[0] == 404
    assert served.request(path, headers=upgrade, key="/" + "0" * 32 + "/")[0] == 403
    for header in ({"Origin": "http://example.invalid"}, {"Host": "example.invalid"}):
        assert served.request(path, headers=upgrade | header)[0] == 403


@pytest.mark.parametrize(
    ("path", "size"), [("call/setup", 2**20 + 1), ("drop/a.replay", 2**27 + 1)]
)
def test_a_large_request_is_refused_before_it_is_read(served, path, size):
    assert served.request(path, "", {"Content-Length": str(size)})[0] == 413


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("view/../../made-up-match.replay", None, b"not in the app's folders"),
        ("pack/0123", None, b"not in the app's folders"),
        ("call/match", "[", b"not valid JSON"),
        ("call/match", '{"file": 1}', b'proper "file"'),
        ("call/folder", '{"folder": "nowhere"}', b"no folder nowhere"),
        ("drop/notes.replay", "just some notes", b"notes.replay: "),
    ],
)
def test_a_bad_request_gets_its_cause(served, path, body, cause):
    status, answer = served.request(path, body)
    assert status == 400
    assert cause in answer


def test_both_games_are_listed_and_opened(served):
    match, walk = served.rows["made-up-match.replay"], served.rows["made-up-walk.uoreplay"]
    assert (match["result"], match["score"], match["marks"]) == ("won", "1:0", 2)
    assert (match["team"], walk["steps"]) == (["Blue One", "Blue Two"], 1003)
    for row in (match, walk):
        assert served.request(f"view/{row['file']}")[1].startswith(b"<!doctype html>")


def test_a_pack_outlives_a_kill_and_an_input_is_only_copied(served, app, demo, runback, tmp_path):
    drills = [
        {"file": served.match} | each for each in (SCORED, {"first": 300, "last": 400, "driver": 2})
    ]
    pack = served.call("change_pack", add=drills + drills)
    assert pack["added"] == 2
    own, given = served.call("packs")["packs"]
    second = {"file": pack["file"], "id": own["drills"][1]["id"]}
    served.call("change_pack", **second, note="Stay <low>")
    served.call("change_pack", **second, move=-1)
    before = (demo / "made-up-drills.runback").read_bytes()
    served.call("change_pack", file=given["file"], title="Mine now")
    served.process.kill()

    assert (demo / "made-up-drills.runback").read_bytes() == before
    with app(tmp_path) as again:
        packs = {each["title"]: each for each in again.call("packs")["packs"]}
        assert [drill["note"] for drill in packs["My drills"]["drills"]] == ["Stay <low>", ""]
        assert packs["Mine now"]["is_own"]
        (tmp_path / "sent.runback").write_bytes(again.request(f"pack/{pack['file']}")[1])
    runback("check", tmp_path / "sent.runback")


def test_the_plugin_is_installed_and_handed_a_drill(app, runback, replay, tmp_path):
    (tmp_path / "bin").mkdir()
    program = shutil.copy(runback.path, tmp_path / "bin")
    (tmp_path / "bin/runback.dll").write_text("MZ")
    with app(replay, program=program) as running:
        screen, file = running.call("start")["place"].split("/")
        assert screen == "match"
        assert "install BakkesMod" in running.call("practise", file=file, **SCORED)["message"]
        (tmp_path / "bakkesmod/bakkesmod").mkdir(parents=True)
        assert running.call("install")["has_plugin"]
    home = (tmp_path / "bakkesmod/bakkesmod/data/runback/home.txt").read_text()
    assert str(tmp_path / "runback") in home
    folder = tmp_path / "runback/drills"
    scenario = json.loads((folder / (folder / "next.txt").read_text()).read_text())
    assert scenario["drill"]["kind"] == "scored"


def test_a_chosen_folder_and_a_dropped_file_are_kept(app, replay, walk, tmp_path):
    (tmp_path / "my matches").mkdir()
    shutil.copy(replay, tmp_path / "my matches")
    with app() as running:
        assert running.call("matches")["files"] == []
        running.call("folder", folder=f' "{tmp_path}/my matches" ')
        assert b"watch/" in running.request("drop/..walk", walk.read_bytes())[1]
    with app() as running:
        assert len(running.call("matches")["files"]) == 2


def test_the_stored_folders_and_progress_open(app, root, tmp_path):
    (tmp_path / "runback/drills").mkdir(parents=True)
    shutil.copy(root / "tests/stored/folders-1.txt", tmp_path / "runback/folders.txt")
    shutil.copy(root / "tests/stored/progress-1.json", tmp_path / "runback/drills/progress.json")
    with app() as running:
        assert running.call("setup")["chosen_folders"] == ["D:\\Replays Повторы"]
        progress = running.call("progress")
    assert [drill["title"] for drill in progress["drills"]] == [
        "Conceded at 2:14",
        "Scored at 4:47",
    ]
    assert progress["kinds"][0]["days"] == [
        {"date": "2026-10-01", "attempts": 5, "successes": 2},
        {"date": "2026-10-02", "attempts": 4, "successes": 4},
    ]


def test_it_stops_by_itself_and_names_a_port_that_is_taken(app, runback, tmp_path):
    with app("--idle", 1) as running:
        assert running.process.wait(timeout=60) == 0
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}" in runback("app", tmp_path, "--port", port, "--no-open", code=1).err


def test_it_waits_for_a_page_that_is_asleep(app):
    with app("--idle", 1) as running:
        running.call("alive", page="a")
        with pytest.raises(subprocess.TimeoutExpired):
            running.process.wait(timeout=3)
        running.call("alive", page="a", closed=True)
        assert running.process.wait(timeout=60) == 0


def test_a_file_as_the_only_argument_opens_the_app(runback, demo, tmp_path):
    (tmp_path / "xdg-open").symlink_to(shutil.which("true"))
    environment = {"HOME": str(tmp_path), "PATH": str(tmp_path)}
    with RunningApp([runback.path, demo / "made-up-drills.runback"], environment) as running:
        assert running.call("start")["place"].startswith("drills/")
