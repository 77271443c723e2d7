"""Runs clang-tidy on every file of a build. A file that passed before with the same inputs is free.

Usage: tidy.py BUILD_DIR
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-22"
ROOT = Path(__file__).resolve().parent.parent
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
    settings = [folder / ".clang-tidy" for folder in Path(entry["file"]).parents]
    return [
        Path(entry["file"]),
        *(Path(entry["directory"], name.replace("\\ ", " ")) for name in names),
        *filter(Path.exists, settings),
    ]


def complaints_about(entry: dict[str, str], build: str) -> str:
    # Without the checkout's path, so that another clone shares the cache.
    command = entry["command"].replace(str(ROOT), "")
    facts = [tidy_version(), command, *map(digest, inputs_of(entry))]
    passed = CACHE / hashlib.sha256("\n".join(facts).encode()).hexdigest()
    if passed.exists():
        return ""
    result = subprocess.run(
        [TIDY, "--quiet", "-p", build, entry["file"]], capture_output=True, text=True, check=False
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
        for complaints in pool.map(lambda entry: complaints_about(entry, build), entries):
            print(complaints, end="", flush=True)
            failed += bool(complaints)
    print(f"clang-tidy: {failed} of {len(entries)} files have complaints")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
