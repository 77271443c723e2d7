"""Runs clang-tidy on all that a build compiles. What passed before with the same inputs is free.

Usage: tidy.py BUILD_DIR
"""

import functools
import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-22"
ROOT = Path(__file__).resolve().parent.parent
SETTINGS = ROOT / ".clang-tidy"
TESTS_SETTINGS = ROOT / "tests/.clang-tidy"
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "runback" / "tidy"


@functools.cache
def digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


@functools.cache
def tidy_version() -> str:
    return subprocess.check_output([TIDY, "--version"], text=True)


def inputs_of(entry: dict[str, str]) -> list[Path]:
    """The file, all that it includes, and the settings that apply to it."""
    command = shlex.split(entry["command"])
    command[command.index("-o") + 1] = "-"
    rule = subprocess.run(
        [*command, "-M"], cwd=entry["directory"], capture_output=True, text=True, check=False
    ).stdout
    names = re.findall(r"(?:\\ |[^\s\\])+", rule)[1:]
    included = [Path(entry["directory"], name.replace("\\ ", " ")) for name in names]
    # A unity file's text has the checkout's path, and says no more than what it includes.
    return [*(path for path in included if path.suffix != ".cxx"), SETTINGS, TESTS_SETTINGS]


def command_for(entry: dict[str, str]) -> list[str]:
    file = Path(entry["file"])
    flags = shlex.split(entry["command"])[1:]
    flags = flags[: flags.index("-o")]
    # The plugin's source is built with the tests too.
    is_test = "tests" in file.relative_to(ROOT).parts and "stand_in.dir" not in str(file)
    settings = TESTS_SETTINGS if is_test else SETTINGS
    if file.suffix == ".cxx":
        # Only under such a name does the analyser look at the files that are included.
        file = Path(shutil.copy(file, file.with_name(f"UnifiedSource-{file.stem}.cpp")))
    return [TIDY, "--quiet", f"--config-file={settings}", str(file), "--", *flags]


def complaints_about(entry: dict[str, str]) -> str:
    # Without the checkout's path, so that another clone shares the cache.
    command = entry["command"].replace(str(ROOT), "")
    facts = [tidy_version(), command, *map(digest, inputs_of(entry))]
    passed = CACHE / hashlib.sha256("\n".join(facts).encode()).hexdigest()
    if passed.exists():
        return ""
    result = subprocess.run(
        command_for(entry), cwd=entry["directory"], capture_output=True, text=True, check=False
    )
    if result.returncode != 0:
        return result.stdout or result.stderr or f"{TIDY} failed on {entry['file']}\n"
    passed.touch()
    return ""


def main(build: str) -> int:
    entries = json.loads(Path(build, "compile_commands.json").read_text())
    CACHE.mkdir(parents=True, exist_ok=True)
    failed = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for complaints in pool.map(complaints_about, entries):
            print(complaints, end="", flush=True)
            failed += bool(complaints)
    print(f"clang-tidy: {failed} of {len(entries)} files have complaints")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
