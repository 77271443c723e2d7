import hashlib
import json
import shutil

import pytest
from replay_edits import with_wrong_body_checksum


@pytest.mark.corpus
def test_the_same_bytes_as_rrrocket(runback, corpus):
    lines = (corpus / "rocket-league/expected/rrrocket.sha256").read_text().splitlines()
    assert lines
    for digest, name in map(str.split, lines):
        document = runback("dump", "-n", corpus / "rocket-league" / name).stdout
        assert hashlib.sha256(document).hexdigest() == digest, name


def test_frames_only_on_request_and_standard_input_by_default(runback, replay):
    (plain,) = runback.json("dump", input=replay.read_bytes())
    (full,) = runback.json("dump", "-n", replay)
    assert plain == full | {"network_frames": None}
    assert len(full["network_frames"]["frames"]) == full["properties"]["NumFrames"]


def test_pretty_is_the_same_document(runback, replay):
    pretty = runback("dump", "-p", replay).out
    assert pretty == json.dumps(runback.json("dump", replay)[0], indent=2, ensure_ascii=False)


def test_several_files(runback, replay, tmp_path):
    paths = [shutil.copy(replay, tmp_path / name) for name in ("a.replay", "c.replay")]
    (tmp_path / "b.replay").write_bytes(b"broken")
    (document,) = runback.json("dump", replay)
    lines = runback.json("dump", "-mj", tmp_path, code=1)
    assert lines == [{"file": str(path), "replay": document} for path in paths]
    runback("dump", *paths, code=2)

    assert runback("dump", "-mn", "--dry-run", tmp_path, code=1).out.count("Parsed") == 2
    assert list(tmp_path.glob("*.json")) == []
    runback("dump", "--multiple", *paths)
    assert json.loads((tmp_path / "c.replay.json").read_text()) == document
    assert "--force" in runback("dump", "-mn", *paths, code=1).err


def test_a_wrong_checksum_fails_only_with_c(runback, replay):
    damaged = with_wrong_body_checksum(replay.read_bytes())
    assert runback.json("dump", "-n", input=damaged)
    assert runback("dump", "-c", input=damaged, code=1).out == ""
