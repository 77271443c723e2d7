import json
import subprocess

import pytest


@pytest.mark.release
def test_another_project_uses_the_installed_library(root, replay, tmp_path):
    prefix, build = tmp_path / "prefix", tmp_path / "build"
    for arguments in (
        ["--install", root / "build/release", "--prefix", prefix],
        ["-S", root / "examples", "-B", build, "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}"],
        ["--build", build],
    ):
        subprocess.run(["cmake", *arguments], check=True)

    lines = subprocess.check_output([build / "marked_moments", replay]).splitlines()
    assert [json.loads(line)["focus"]["frame"] for line in lines] == [267, 579]
    assert subprocess.check_output([prefix / "bin/runback", "--version"]).startswith(b"runback 0.")
