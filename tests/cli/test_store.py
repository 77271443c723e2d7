"""Whatever the app has acknowledged is there afterwards, and whatever it removed can come back."""

import contextlib
import http.client
import json
import resource
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest


def clip(file, number):
    return {"file": file, "first": 300 + number, "last": 330 + number, "driver": 0}


def match_in(running):
    return running.call("matches")["files"][0]


def own_packs(running):
    return [pack for pack in running.call("packs")["packs"] if pack["is_own"]]


def drills_in(running):
    (pack,) = own_packs(running)
    return pack["drills"]


@pytest.fixture
def served(app, replay):
    """The app, with a pack of three drills."""
    with app(replay) as running:
        running.match = match_in(running)
        clips = [clip(running.match, number) for number in range(3)]
        running.pack = running.call("change_pack", add=clips)["file"]
        running.ids = [drill["id"] for drill in drills_in(running)]
        yield running


def test_two_apps_keep_every_drill(served, app, replay):
    with app(replay) as other:
        match_in(other), own_packs(other)

        def add(number):
            running = (served, other)[number % 2]
            return running.call("change_pack", file=served.pack, add=[clip(served.match, number)])

        with ThreadPoolExecutor(4) as pool:
            assert [answer["added"] for answer in pool.map(add, range(3, 53))] == [1] * 50
    assert len({drill["id"] for drill in drills_in(served)}) == 53


def test_a_kill_loses_nothing_that_was_acknowledged(served, app, replay, tmp_path):
    acknowledged, numbers = [], iter(range(3, 200))
    for delay in (0.05, 0.11, 0.17, 0.23, 0.29):
        with app(replay) as running:
            match_in(running), own_packs(running)
            threading.Timer(delay, running.process.kill).start()
            with contextlib.suppress(OSError, http.client.HTTPException):
                for number in numbers:
                    running.call("change_pack", file=served.pack, add=[clip(served.match, number)])
                    acknowledged.append(f"/{300 + number}-")
    with app(replay) as running:
        kept = " ".join(drill["id"] for drill in drills_in(running))
    assert acknowledged
    assert [each for each in acknowledged if each not in kept] == []
    assert list(tmp_path.glob("runback/**/*.tmp")) == []


def test_a_full_disk_is_told_and_changes_nothing(served, app, replay, runback, tmp_path):
    program = tmp_path / "on-a-full-disk"
    program.write_text(f'#!/bin/sh\ntrap "" XFSZ\nexec "{runback.path}" "$@"\n')
    program.chmod(0o755)
    before = drills_in(served)
    with app(replay, program=program) as full:
        match_in(full), own_packs(full)
        resource.prlimit(full.process.pid, resource.RLIMIT_FSIZE, (200, 200))
        first = {"id": served.ids[0]}
        for change in (
            {"add": [clip(served.match, 9)]},
            first | {"note": "Lost?"},
            first | {"remove": True},
            {"remove": True},
        ):
            body = json.dumps({"file": served.pack} | change)
            status, answer = full.request("call/change_pack", body)
            assert (status, b"cannot write" in answer) == (400, True)
    assert drills_in(served) == before
    assert served.call("losses", count=9)["losses"] == []


def test_a_change_hits_its_drill_wherever_that_is_by_then(served):
    first, second, third = served.ids
    served.call("change_pack", file=served.pack, id=first, remove=True)
    again = json.dumps({"file": served.pack, "id": first, "remove": True})
    assert served.request("call/change_pack", again)[0] == 400
    served.call("change_pack", file=served.pack, id=second, note="Second")
    assert [(drill["id"], drill["note"]) for drill in drills_in(served)] == [
        (second, "Second"),
        (third, ""),
    ]


def test_each_loss_is_undone_after_a_restart(served, app, tmp_path):
    for number, drill in enumerate(served.ids):
        served.call("change_pack", file=served.pack, id=drill, note=f"Note {number}")
    served.call("folder", folder=str(tmp_path))
    before = own_packs(served)
    for change in (
        {"id": served.ids[0], "note": "Another"},
        {"id": served.ids[2], "title": "Renamed"},
        {"id": served.ids[1], "remove": True},
        {"title": "Renamed too"},
        {"remove": True},
    ):
        served.call("change_pack", file=served.pack, **change)
    served.call("folder", folder=str(tmp_path), remove=True)
    served.process.kill()

    with app() as again:
        assert own_packs(again) == []
        losses = again.call("losses", count=9)["losses"]
        assert len(losses) == 6
        for loss in losses:
            again.call("undo", id=loss["id"])
        assert own_packs(again) == before
        assert again.call("setup")["chosen_folders"] == [str(tmp_path)]
        assert b"undone already" in again.request("call/undo", json.dumps(losses[0]))[1]


def test_an_undo_keeps_later_changes(served):
    removal = served.call("change_pack", file=served.pack, id=served.ids[1], remove=True)
    served.call("change_pack", file=served.pack, id=served.ids[2], note="Later")
    served.call("undo", id=removal["undo"])
    assert [drill["note"] for drill in drills_in(served)] == ["", "", "Later"]


def test_a_stored_record_is_undone(app, root, tmp_path):
    (tmp_path / "runback/undo").mkdir(parents=True)
    shutil.copy(root / "tests/stored/undo-1.undo", tmp_path / "runback/undo/1798540000000000.undo")
    with app() as running:
        (loss,) = running.call("losses", count=9)["losses"]
        running.call("undo", id=loss["id"])
    restored = (tmp_path / "runback/drills/pack_Stored.runback").read_bytes()
    assert restored == (root / "tests/stored/pack-1.runback").read_bytes()


def test_damaged_progress_is_set_aside_and_the_rest_is_kept(app, root, tmp_path):
    (tmp_path / "runback/drills").mkdir(parents=True)
    cut = (root / "tests/stored/progress-1.json").read_text()[:-60]
    (tmp_path / "runback/drills/progress.json").write_text(cut)
    with app() as running:
        (warning,) = running.call("start")["warnings"]
        progress = running.call("progress")
    assert "progress file was damaged" in warning
    assert [drill["title"] for drill in progress["drills"]] == ["Scored at 4:47"]
    (aside,) = tmp_path.glob("runback/damaged-progress-*")
    assert (aside.read_text(), progress["damaged_files"]) == (cut, [str(aside)])


def progress_of(attempts, date):
    days = [{"date": date, "attempts": attempts, "successes": 1}]
    drill = {"id": "A/scored/579/0", "kind": "scored", "title": "Scored", "days": days}
    drills = [drill | {"moved_start": 0, "failed_last": False}]
    return json.dumps({"format": "runback.progress", "version": 1, "drills": drills})


def test_both_earlier_folders_become_one_home(app, root, demo, tmp_path):
    home, plugins = tmp_path / "runback/drills", tmp_path / "bakkesmod/bakkesmod/data/runback"
    for folder, pack, progress in (
        (home, root / "tests/stored/pack-1.runback", progress_of(500, "2026-10-01")),
        (plugins, demo / "made-up-drills.runback", progress_of(2, "2026-10-02")),
    ):
        folder.mkdir(parents=True)
        shutil.copy(pack, folder / "pack_My-drills.runback")
        (folder / "progress.json").write_text(progress)

    def attempts(running):
        return sum(day["attempts"] for day in running.call("progress")["drills"][0]["days"])

    with app() as running:
        packs = own_packs(running)
        assert (len(packs), attempts(running)) == (2, 502)
        brought = next(pack for pack in packs if pack["title"] != "Stored")
        running.call("change_pack", file=brought["file"], remove=True)
    # An earlier plugin goes on counting in its own file.
    (plugins / "progress.json").write_text(progress_of(5, "2026-10-02"))
    with app() as running:
        assert [pack["title"] for pack in own_packs(running)] == ["Stored"]
        assert attempts(running) == 505
    assert (plugins / "pack_My-drills.runback").exists()


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("runback.folders 1\r\n{}\r\n", "utf-8-sig"),
        ('runback.folders 1\n "{}/" \n\n', "utf-8"),
        ("{}/", "utf-8"),
        ("runback.folders 1\r\n{}\r\n", "utf-16"),
    ],
)
def test_a_folder_list_as_people_write_it(app, replay, tmp_path, text, encoding):
    folder = tmp_path / "my Повторы"
    for path in (folder, tmp_path / "runback"):
        path.mkdir()
    shutil.copy(replay, folder)
    (tmp_path / "runback/folders.txt").write_bytes(text.format(folder).encode(encoding))
    with app() as running:
        setup = running.call("setup")
    assert (setup["folders"], setup["replay_counts"]) == ([str(folder)], [1])


def test_a_failed_input_does_not_replace_a_good_pack(runback, replay, tmp_path):
    good = tmp_path / "good.runback"
    runback("scenario", replay, "--kind", "scored,kickoff", "-o", good)
    before = good.read_bytes()
    runback("scenario", replay, tmp_path / "absent.replay", "--force", "-o", good, code=1)
    assert good.read_bytes() == before
