"""runback.dll as players get it, under Wine."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
BUILD = ROOT / "build/dll"
pytestmark = [pytest.mark.dll, pytest.mark.full, pytest.mark.windows]


def listing(option, file):
    return subprocess.check_output(["llvm-readobj-22", option, file], text=True)


def test_it_needs_only_the_sdk_and_windows():
    imports = {
        re.search(r"Name: (.*)", block)[1].lower(): set(re.findall(r"Symbol: (\S+)", block))
        for block in listing("--coff-imports", BUILD / "runback.dll").split("Import {")[1:]
    }
    assert set(imports) <= {"pluginsdk.dll", "kernel32.dll", "ole32.dll", "shell32.dll"}
    # Wine would put up with a missing function until it is called.
    stand_in = set(re.findall(r"Name: (\S+)", listing("--coff-exports", BUILD / "pluginsdk.dll")))
    assert len(imports["pluginsdk.dll"]) > 100
    assert imports["pluginsdk.dll"] <= stand_in


def test_the_plugins_tests_pass_on_the_zips_own_file(wine, bakkesmod, tmp_path):
    shutil.unpack_archive(ROOT / "build/package/runback-windows.zip", tmp_path)
    wine("cmd", "/c", "install.cmd", cwd=tmp_path / "runback-windows", input=b"\n")
    for name in ("runback_plugin_tests.exe", "pluginsdk.dll"):
        shutil.copy(BUILD / name, bakkesmod / "plugins")
    result = wine(bakkesmod / "plugins/runback_plugin_tests.exe", "--gtest_filter=-*Corpus*")
    assert int(re.search(r"PASSED  \] (\d+) tests", result.out)[1]) > 50


def test_it_plays_a_real_mark(wine, corpus):
    arguments = [BUILD / "runback_plugin_tests.exe", "--gtest_filter=*Corpus*"]
    assert "[  PASSED  ] 1 test" in wine(*arguments, env={"RUNBACK_CORPUS": str(corpus)}).out


def test_it_takes_the_tuned_paths_with_the_same_results(wine, fixture_program, replay):
    linux = subprocess.check_output([fixture_program("digest"), replay], text=True)
    assert "vectors" in linux
    assert wine(BUILD / "runback_digest.exe", replay).out.splitlines() == linux.splitlines()
