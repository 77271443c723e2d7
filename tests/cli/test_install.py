import json
import re
import shutil
import subprocess
import sys

import pytest


@pytest.mark.release
def test_another_project_uses_the_installed_library(root, build_with_library, replay, tmp_path):
    build, prefix = build_with_library(root / "examples"), tmp_path / "prefix"
    lines = subprocess.check_output([build / "marked_moments", replay]).splitlines()
    assert [json.loads(line)["focus"]["frame"] for line in lines] == [267, 579]
    assert subprocess.check_output([prefix / "bin/runback", "--version"]).startswith(b"runback 0.")


@pytest.mark.release
def test_the_program_in_the_manual(root, build_with_library, replay, tmp_path):
    page = dict(
        re.findall(r"```(\w+)\n(.*?)```", (root / "docs/development.md").read_text(), re.DOTALL)
    )
    (tmp_path / "main.cpp").write_text(page["cpp"])
    (tmp_path / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.22)\nproject(mine CXX)\n"
        f"add_executable(my_program main.cpp)\n{page['cmake']}"
    )
    shutil.copy(replay, tmp_path / "match.replay")
    printed = subprocess.check_output([build_with_library(tmp_path) / "my_program"], cwd=tmp_path)
    assert printed.count(b'"runback.scenario"') == 2


@pytest.mark.full
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_python_package_in_a_clean_environment(root, tmp_path, source):
    def run(*command):
        return subprocess.check_output(command, cwd=tmp_path, text=True)

    run(sys.executable, "-m", "venv", "venv")
    scripts = tmp_path / "venv/bin"
    wheels = sorted(root.glob("build/package/*.whl"))
    run(scripts / "pip", "install", wheels[-1] if source == "wheel" else f"git+file://{root}")
    assert_does_the_main_job(scripts / "runback", tmp_path)

    (example,) = re.findall(r"```python\n(.*?)```", (root / "README.md").read_text(), re.DOTALL)
    assert "Blue One" in run(scripts / "python", "-c", example)
    run(scripts / "python", "-m", "runback.dataset", "runback-demo", "-o", "dataset")
    assert list(tmp_path.glob("dataset/rocket_league/cars/*.parquet"))


@pytest.mark.full
def test_the_linux_archive(root, tmp_path):
    shutil.unpack_archive(next(root.glob("build/package/*.tar.gz")), tmp_path)
    assert_does_the_main_job(next(tmp_path.glob("*/bin/runback")), tmp_path)


def assert_does_the_main_job(program, folder):
    for arguments in (["demo"], ["scenario", "runback-demo", "-o", "mine"]):
        subprocess.run([program, *arguments], cwd=folder, check=True)
    assert len(list(folder.glob("mine/*.json"))) == 2
