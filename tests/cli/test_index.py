"""The app's cache of matches and moments never changes an answer."""

import os
import shutil

import pytest
from replay_edits import with_header_text


@pytest.fixture
def folder(replay, tmp_path):
    (tmp_path / "matches").mkdir()
    shutil.copy(replay, tmp_path / "matches/a.replay")
    return tmp_path / "matches"


def answers(running):
    while (matches := running.call("matches"))["next"] < matches["total"]:
        pass
    return matches["rows"], running.call("moments", kinds="all")["matches"]


def test_a_second_start_does_not_read_the_replays(app, folder):
    with app(folder) as running:
        first = answers(running)
    path = folder / "a.replay"
    stamp = path.stat()
    path.write_bytes(bytes(stamp.st_size))
    os.utime(path, ns=(stamp.st_atime_ns, stamp.st_mtime_ns))
    with app(folder) as running:
        assert answers(running) == first
        path.touch()
        assert "error" in answers(running)[0][0]


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda data: data[:-9], lambda data: data.replace(b"Blue One", b"Blue Ten")],
)
def test_a_damaged_cache_changes_nothing(app, folder, tmp_path, damage):
    with app(folder) as running:
        first = answers(running)
    (cache,) = tmp_path.glob("runback/cache/*")
    cache.write_bytes(damage(cache.read_bytes()))
    with app(folder) as running:
        assert answers(running) == first
        shutil.rmtree(cache.parent)
        assert answers(running) == first


def test_another_build_has_a_cache_of_its_own(app, runback, folder, tmp_path):
    with app(folder) as running:
        answers(running)
    before = set(tmp_path.glob("runback/cache/*"))
    with app(folder, program=shutil.copy(runback.path, tmp_path / "newer")) as running:
        answers(running)
    assert set(tmp_path.glob("runback/cache/*")) - before


def test_a_new_match_appears_and_a_copy_does_not(app, replay, folder):
    with app(folder) as running:
        version = running.call("version", of="replays")
        shutil.copy(replay, folder / "copy.replay")
        assert len(answers(running)[0]) == 1
        (folder / "b.replay").write_bytes(with_header_text(replay.read_bytes(), b"0DE0", b"0DE1"))
        assert running.call("version", of="replays") != version
        assert len(answers(running)[0]) == 2
