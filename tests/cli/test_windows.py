"""runback.exe under Wine, beside the Linux build."""

import json
import os
import shutil
from pathlib import Path

import pytest
from running_app import RunningApp

ROOT = Path(__file__).parents[2]
HOME = "drive_c/users/*/AppData/Roaming/runback"
pytestmark = pytest.mark.windows
FOLDER = "my replays Повторы 録画"


@pytest.fixture
def exe(wine, tmp_path):
    program = ROOT / "build/windows/runback.exe"
    return lambda *arguments, **options: wine(program, *arguments, cwd=tmp_path, **options)


@pytest.fixture
def folder(replay, tmp_path):
    (tmp_path / FOLDER).mkdir()
    shutil.copy(replay, tmp_path / FOLDER / "матч один.replay")
    return tmp_path / FOLDER


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def assert_same_results(exe, runback, here):
    ours = runback("marks", FOLDER, "--json", cwd=here).out
    assert ours.count("матч один") == 1
    assert exe("marks", FOLDER, "--json").out.replace(FOLDER + "\\\\", FOLDER + "/") == ours
    runback("scenario", FOLDER, "-o", "linux", cwd=here)
    exe("scenario", FOLDER, "-o", "окна 窓")
    linux, windows = contents(here / "linux"), contents(here / "окна 窓")
    assert len(linux) >= 2
    assert sorted(windows) == sorted(linux)
    assert [name for name in linux if windows[name] != linux[name]] == []


def test_the_same_marks_and_scenarios(exe, runback, folder):
    assert_same_results(exe, runback, folder.parent)


def test_the_same_on_real_replays(exe, runback, folder, corpus):
    for replay in corpus.glob("rocket-league/*.replay"):
        (folder / replay.name).symlink_to(replay)
    assert_same_results(exe, runback, folder.parent)


def test_each_system_reads_the_others_training_packs(exe, runback, demo, tmp_path):
    shutil.copy(demo / "made-up-drills.runback", tmp_path)
    for writer, reader, folder in [(exe, runback, "windows"), (runback, exe, "linux")]:
        where = {} if writer is exe else {"cwd": tmp_path}
        writer("scenario", "made-up-drills.runback", "--training", "-o", folder, **where)
        assert "Striker" in reader("info", tmp_path / folder).out


def test_a_training_pack_that_the_game_saved(exe, runback, corpus):
    pack = min(corpus.glob("training-packs/*.Tem")).read_bytes()
    arguments = ["info", "-", "--json"]
    assert exe(*arguments, input=pack).stdout == runback(*arguments, input=pack).stdout


def test_each_system_unpacks_the_same_drills_from_any_pack(exe, runback, matches, tmp_path):
    shutil.copy(ROOT / "tests/stored/pack-2.runback", tmp_path / "stored.runback")
    shutil.copy(matches[0], tmp_path / "match.replay")
    exe("scenario", "match.replay", "--goal", "all", "-o", "windows.runback")
    runback("scenario", "match.replay", "--goal", "all", "-o", "linux.runback", cwd=tmp_path)
    for name in ("stored", "windows", "linux"):
        exe("scenario", f"{name}.runback", "-o", f"{name}-there")
        runback("scenario", f"{name}.runback", "-o", f"{name}-here", cwd=tmp_path)
        assert contents(tmp_path / f"{name}-there") == contents(tmp_path / f"{name}-here") != {}


def test_a_zip_and_one_of_its_members(exe, folder):
    shutil.make_archive(folder.parent / "архив", "zip", folder.parent, FOLDER)
    member = f"архив.zip\\{FOLDER}\\матч один.replay"
    for path in ("архив.zip", member, member.replace("\\", "/")):
        (line,) = exe("info", path, "--json").out.splitlines()
        assert json.loads(line)["name"] == "Made-up match"


def test_standard_streams_are_binary(exe, runback, replay):
    arguments = ["scenario", "-", "-o", "-"]
    data = replay.read_bytes()
    assert exe(*arguments, input=data).stdout == runback(*arguments, input=data).stdout


def test_wildcards(exe, folder):
    (line,) = exe("marks", "--json", "my*\\матч ????.REPLAY").out.splitlines()
    assert json.loads(line)["file"] == f"{FOLDER}\\матч один.replay"
    assert "*.none: cannot open" in exe("marks", "*.none", code=1).err


def test_a_file_that_another_program_is_writing(wine, folder):
    shutil.copy(folder / "матч один.replay", folder / "open.replay")
    shutil.copy(ROOT / "build/windows/runback.exe", folder)
    result = wine("cmd", "/c", "runback.exe info open.replay 2>>open.replay", cwd=folder)
    assert "Made-up match" in result.out


def test_a_moved_documents_folder_and_installing(wine, exe, prefix, replay):
    moved = prefix / "drive_c/OneDrive/Документы"
    demos = moved / "My Games/Rocket League/TAGame/DemosEpic"
    demos.mkdir(parents=True)
    shutil.copy(replay, demos)
    key = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Explorer\User Shell Folders"
    wine("reg", "add", key, "/v", "Personal", "/d", r"C:\OneDrive\Документы", "/f")
    assert r"Looking in C:\OneDrive\Документы" in exe("scenario", "--install").err
    assert len(list(prefix.glob(f"{HOME}/drills/*.json"))) == 2


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"plugin load a\r\n", b"plugin load a\r\nplugin load runback\r\n"),
        (b"plugin load a\n", b"plugin load a\nplugin load runback\n"),
        (b"plugin load a", b"plugin load a\r\nplugin load runback\r\n"),
    ],
)
def test_the_install_script(wine, bakkesmod, tmp_path, before, after):
    unpacked = tmp_path / "un packed (1) Загрузки"
    (unpacked / "bin").mkdir(parents=True)
    shutil.copy(ROOT / "plugin/install.cmd", unpacked)

    def double_click(**options):
        return wine("cmd", "/c", "install.cmd", cwd=unpacked, input=b"\n", **options)

    assert "Unpack the whole zip" in double_click(code=1).out
    program = shutil.copy(ROOT / "build/windows/runback.exe", unpacked / "bin")
    (unpacked / "bin/runback.dll").write_text("MZ and more")
    (bakkesmod / "cfg/plugins.cfg").write_bytes(before)
    for _ in range(2):
        assert "Installed." in double_click().out
        assert (bakkesmod / "cfg/plugins.cfg").read_bytes() == after
    assert (bakkesmod / "plugins/runback.dll").read_text() == "MZ and more"

    wine(program, "plugin", "uninstall")
    assert (bakkesmod / "cfg/plugins.cfg").read_bytes().strip() == before.strip()
    assert not (bakkesmod / "plugins/runback.dll").exists()


@pytest.mark.full
def test_the_zip_does_the_main_job(wine, tmp_path):
    shutil.unpack_archive(ROOT / "build/package/runback-windows.zip", tmp_path)
    wine(next(tmp_path.glob("*/bin/runback.exe")), "demo", cwd=tmp_path)
    assert len(list(tmp_path.glob("runback-demo/scenarios/*.json"))) == 2


def test_the_app_serves_a_replay_and_hands_it_over(wine, prefix, folder):
    environment = {
        "PATH": os.environ["PATH"],
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        "LC_ALL": "C.UTF-8",
    }
    command = ["wine", ROOT / "build/windows/runback.exe", "app", folder, "--no-open", "--idle", 20]
    with RunningApp(command, environment) as running:
        (match,) = running.call("moments", kinds="scored", **{"from": 0})["matches"]
        assert match["file_name"] == "матч один.replay"
        running.call("practise", file=match["file"], kind="scored", frame=579, player=0)
        assert running.request(f"view/{match['file']}")[0] == 200
    (handed_over,) = prefix.glob(f"{HOME}/drills/next.txt")
    assert "_scored_" in handed_over.read_text()
