"""A machine that is short of memory or disk, and files or pipes that misbehave."""

import resource
import shutil
import signal
import struct
import subprocess

import pytest
from replay_edits import body_offset


def limited(kind, amount, *ignored_signals):
    def apply():
        resource.setrlimit(kind, (amount, amount))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        for number in ignored_signals:
            signal.signal(number, signal.SIG_IGN)

    return apply


def text(value):
    return struct.pack("<i", len(value) + 1) + value + b"\0"


@pytest.mark.release
def test_inflated_files_are_refused_in_256_megabytes(runback, replay, tmp_path):
    good = replay.read_bytes()
    levels = body_offset(good) + 8
    frames = good.index(text(b"NumFrames") + text(b"IntProperty")) + 14 + 16 + 8
    nest = text(b"A") + text(b"ArrayProperty") + struct.pack("<iii", 0, 0, 1)
    deep = struct.pack("<iii", 868, 34, 12) + text(b"TAGame.Replay_Soccar_TA") + nest * 20_000

    def with_number(offset, number=0x7FFFFFFF):
        return good[:offset] + struct.pack("<i", number) + good[offset + 4 :]

    cases = {
        "header.replay": with_number(0),
        "body.replay": with_number(levels - 8),
        "list.replay": with_number(levels),
        "frames.replay": with_number(frames),
        "string.replay": with_number(frames - 38, -(2**31)),
        "nested.replay": struct.pack("<II", len(deep), 0) + deep,
        "nested.json": b'{"frames":' + b"[" * 5_000_000,
    }
    for name, content in cases.items():
        (tmp_path / name).write_bytes(content)
        cap = limited(resource.RLIMIT_AS, 256 << 20)
        error = runback("check", tmp_path / name, code=1, preexec_fn=cap).err
        assert "limit" in error, name


WRITERS = ["scenario --goal 1", "export --table cars", "view", "edit --name x"]


@pytest.mark.parametrize("command", WRITERS)
def test_a_disk_that_fills_leaves_nothing(runback, replay, tmp_path, command):
    full = limited(resource.RLIMIT_FSIZE, 10_000, signal.SIGXFSZ)
    arguments = [*command.split(), replay, "-o", tmp_path / "out.json"]
    assert "out.json: cannot write" in runback(*arguments, code=1, preexec_fn=full).err
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("command", WRITERS)
def test_a_kill_in_mid_write_leaves_the_old_file(runback, replay, tmp_path, command):
    output = tmp_path / "out.json"
    output.write_text("old")
    deadly = limited(resource.RLIMIT_FSIZE, 10_000)
    runback(
        *command.split(), replay, "-o", output, "--force", code=-signal.SIGXFSZ, preexec_fn=deadly
    )
    assert output.read_text() == "old"
    assert [path.name for path in tmp_path.iterdir() if path.name[0] != "."] == ["out.json"]


def test_a_closed_pipe_ends_the_run_quietly(runback, replay):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([runback.path, "dump", "-n", replay], **pipes) as run:
        run.stdout.read(10)
        run.stdout.close()
        assert (run.stderr.read(), run.wait()) == (b"", -signal.SIGPIPE)


def test_links_in_a_circle_and_an_unreadable_file(runback, replay, tmp_path):
    shutil.copy(replay, tmp_path)
    (tmp_path / "around").symlink_to(tmp_path)
    (tmp_path / "itself.replay").symlink_to("itself.replay")
    (tmp_path / "unreadable.replay").touch(mode=0)  # root can read it, and finds it empty
    lines = runback.json("check", tmp_path, "--json", code=1)
    assert [line["ok"] for line in lines] == [False, True, False]
