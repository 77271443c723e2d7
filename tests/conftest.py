import csv
import json
import os
import shutil
import subprocess
from pathlib import Path

import jsonschema
import pytest
from running_app import RunningApp

ROOT = Path(__file__).resolve().parents[1]


class Program:
    def __init__(self, path):
        self.path = path

    def __call__(self, *arguments, code=0, **options):
        options.setdefault("stdout", subprocess.PIPE)
        result = subprocess.run(
            [self.path, *map(str, arguments)], stderr=subprocess.PIPE, timeout=300, **options
        )
        result.out = (result.stdout or b"").decode(errors="surrogateescape")
        result.err = result.stderr.decode()
        assert result.returncode == code, result.err
        assert "Sanitizer" not in result.err
        assert "runtime error" not in result.err
        return result

    def json(self, *arguments, **options):
        """One object for each line of the output."""
        return [json.loads(line) for line in self(*arguments, **options).stdout.splitlines()]

    def rows(self, file, table, *options):
        """Those of an exported table, as text."""
        return list(
            csv.DictReader(self("export", file, "--table", table, *options).out.splitlines())
        )


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def runback():
    return Program(ROOT / os.environ.get("RUNBACK", "build/release/runback"))


@pytest.fixture(scope="session")
def corpus():
    """The folder that holds one folder of real recordings for each game."""
    folder = Path(os.environ.get("RUNBACK_CORPUS") or ROOT.parent / "shared/corpus").resolve()
    if (folder / "expected").is_dir():
        folder = folder.parent
    if not (folder / "rocket-league").is_dir():
        required = os.environ.get("RUNBACK_REQUIRE_CORPUS") or os.environ.get("RUNBACK_CORPUS")
        (pytest.fail if required else pytest.skip)(f"there is no corpus at {folder}")
    return folder


@pytest.fixture(scope="session")
def demo(runback, tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo")
    runback("demo", folder)
    return folder


@pytest.fixture(scope="session")
def replay(demo):
    return demo / "made-up-match.replay"


@pytest.fixture(scope="session")
def walk(demo):
    return demo / "made-up-walk.uoreplay"


@pytest.fixture
def app(runback, tmp_path):
    """Starts the app. Each one in a test has the same home folder, which is `tmp_path`."""

    def start(*arguments, program=runback.path):
        environment = {"HOME": str(tmp_path), "APPDATA": str(tmp_path)}
        return RunningApp([program, "app", "--no-open", *arguments], environment)

    return start


@pytest.fixture(scope="session")
def fixture_program(runback):
    """One of the programs in tests/fixtures, from the same build as runback."""
    return lambda name: runback.path.with_name(f"runback_{name}")


@pytest.fixture
def build_with_library(tmp_path):
    """Builds a CMake project against the library as it is installed in `tmp_path / "prefix"`."""

    def build(project):
        prefix, programs = tmp_path / "prefix", tmp_path / "programs"
        for arguments in (
            ["--install", ROOT / "build/release", "--prefix", prefix],
            ["-S", project, "-B", programs, "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}"],
            ["--build", programs],
        ):
            subprocess.run(["cmake", *arguments], check=True)
        return programs

    return build


@pytest.fixture(scope="session")
def validate():
    """Checks a scenario against the schema; of its frames, which are all alike, a sample."""
    schema = json.loads((ROOT / "docs/scenario.schema.json").read_text())
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    return lambda scenario: validator.validate({**scenario, "frames": scenario["frames"][::-40]})


@pytest.fixture(scope="session")
def matches(corpus):
    """The benchmark set."""
    folder = corpus / "rocket-league"
    return [folder / name for name in (folder / "benchmark.txt").read_text().split()]


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    return tmp_path_factory.mktemp("wine")


@pytest.fixture(scope="session")
def wine(prefix):
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(prefix),
        "LC_ALL": "C.UTF-8",
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=",  # or it offers to download them
    }
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "env": environment}
    subprocess.run(["wineserver", "--persistent"], check=True, **quiet)
    subprocess.run(["wineboot", "--init"], check=True, **quiet)
    yield lambda *arguments, env=(), **options: Program("wine")(
        *arguments, env=environment | dict(env), **options
    )
    subprocess.run(["wineserver", "--kill"], check=False, **quiet)


@pytest.fixture
def bakkesmod(wine, prefix):
    """BakkesMod's folder in the Wine prefix, as its installer leaves it."""
    (roaming,) = prefix.glob("drive_c/users/*/AppData/Roaming")
    for name in ("plugins", "cfg"):
        (roaming / "bakkesmod/bakkesmod" / name).mkdir(parents=True)
    yield roaming / "bakkesmod/bakkesmod"
    shutil.rmtree(roaming / "bakkesmod")
