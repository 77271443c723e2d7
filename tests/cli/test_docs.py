"""The commands and examples in the docs and the help texts, run on the demo's files."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.release
ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def examples_on(page):
    return re.findall(r"```(\w+)\n(.*?)```", page.read_text(), re.DOTALL)


@pytest.fixture
def home(demo, replay, walk, tmp_path):
    """A home folder in which every name that an example uses exists."""
    shutil.copytree(demo, tmp_path / "runback-demo")
    shutil.copytree(demo / "made-up-map", tmp_path / "UO")
    for folder in ("", "replays", "recordings", "Documents/My Games/Rocket League/TAGame/Demos"):
        (tmp_path / folder).mkdir(parents=True, exist_ok=True)
        shutil.copy(replay, tmp_path / folder / "match.replay")
        shutil.copy(walk, tmp_path / folder / "walk.uoreplay")
    shutil.copy(next(demo.glob("scenarios/*")), tmp_path / "scenario.json")
    (tmp_path / "AppData/bakkesmod/bakkesmod").mkdir(parents=True)
    (tmp_path / "runback.dll").write_text("MZ")
    (tmp_path / "xdg-open").symlink_to(shutil.which("true"))
    return tmp_path


@pytest.fixture
def run(runback, home):
    folders = [home, runback.path.parent, Path(sys.executable).parent, os.defpath]
    environment = {
        "HOME": str(home),
        "TMPDIR": str(home),
        "APPDATA": str(home / "AppData"),
        "PATH": ":".join(map(str, folders)),
        "PYTHONPATH": str(runback.path.parent / "python"),
    }

    def run_in_home(*command):
        result = subprocess.run(command, cwd=home, env=environment, capture_output=True, text=True)
        assert result.returncode == 0, (command, result.stdout, result.stderr)
        return result.stdout

    return run_in_home


def is_ours(line):
    return line.startswith(("runback ", "python "))


def test_the_examples_are_found():
    examples = [example for page in PAGES for example in examples_on(page)]
    lines = [line for language, text in examples if language == "sh" for line in text.splitlines()]
    assert len([line for line in lines if is_ours(line)]) > 10
    assert {"python", "pycon", "console"} <= {language for language, _ in examples}


def check_transcript(run, transcript):
    """Each command must print what follows it, where ... stands for any text."""
    for example in re.split(r"^\$ ", transcript, flags=re.MULTILINE)[1:]:
        command, _, shown = example.partition("\n")
        printed = run("bash", "-c", f"exec 2>&1; {command}")
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        assert doctest.OutputChecker().check_output(shown, printed, flags), printed


@pytest.mark.parametrize(
    "page", [page for page in PAGES if examples_on(page)], ids=lambda page: page.stem
)
def test_the_examples_of_a_page(run, home, page):
    session = ""
    for language, text in examples_on(page):
        if language == "console":
            check_transcript(run, text)
        elif language == "python":
            assert run("python", "-c", text)
        elif language == "pycon":
            session += text
        elif language == "sh":
            for line in text.splitlines():
                if is_ours(line):
                    # The app would wait five minutes for a browser.
                    run("bash", "-c", line.replace("runback app", "runback app --idle 1"))
    if session:
        (home / "session.txt").write_text(session)
        run("python", "-m", "doctest", "session.txt")


def test_a_wrong_transcript_is_noticed(run):
    with pytest.raises(AssertionError):
        check_transcript(run, "$ runback check match.replay\nok  match.replay  (... 835 frames)\n")


def test_every_command_has_examples_that_work_and_completes(run):
    commands = re.findall(
        r"^  (\w+)  ", run("runback", "--help").partition("Subcommands")[2], re.MULTILINE
    )
    assert len(commands) > 10
    for command in commands:
        examples = run("runback", command, "--help").partition("Examples:")[2].strip().splitlines()
        assert examples, command
        for example in examples:
            run("bash", "-c", example)

    def completed(*words):
        script = """source <(runback completions bash)
            COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _runback; echo ${COMPREPLY[@]}"""
        return run("bash", "-c", script, "-", "runback", *words).split()

    assert completed("") == commands
    assert completed("scenario", "--fr") == ["--frame", "--frames"]
    assert completed("scenario", "ma") == []


def test_links_lead_somewhere():
    for page in PAGES:
        for link in re.findall(r"\]\((?!https:)([^)]+)\)", page.read_text()):
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            assert target.exists(), (page.name, link)
            if anchor:
                headings = re.findall("^#+ (.*)", target.read_text().lower(), re.MULTILINE)
                assert anchor in [
                    re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings
                ], link


def test_the_build_refuses_an_include_from_a_part_that_is_not_used():
    def check(allowed):
        options = [f"-DFILES={ROOT}/src/os/os.cpp", f"-DALLOWED={allowed}"]
        command = ["cmake", *options, "-P", ROOT / "cmake/CheckIncludes.cmake"]
        return subprocess.run(command, capture_output=True, text=True)

    assert check("os/;core/").returncode == 0
    assert "core/format.hpp" in check("os/").stderr
    assert check("os/").returncode != 0


def test_the_commands_that_demo_suggests_can_be_pasted(run):
    printed = run("runback", "demo", "it's my $folder").partition("Try next:")[2]
    suggested = [line for line in printed.splitlines() if line.startswith("  ")]
    assert len(suggested) == 4
    assert "To drive its drills" in printed
    run("bash", "-ec", "\n".join(suggested) + " --idle 1")
