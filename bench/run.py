"""Times runback beside its peers in one run. docs/benchmarks.md explains the method."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

import accuracy
import app_start
import chart
import driving
import folders
import python_package
from measure import ROOT, Row

import rocket_league
import uoservice


def main() -> int:
    suites = {
        "rocket-league": ("rocket-league", rocket_league.run),
        "folders": ("rocket-league", folders.run),
        "app": ("rocket-league", app_start.run),
        "driving": ("rocket-league", driving.run),
        "python": ("rocket-league", python_package.run),
        "uoservice": ("uoservice", uoservice.run),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=[*suites, "accuracy"])
    only = parser.parse_args().only

    corpus = Path(os.environ.get("RUNBACK_CORPUS") or ROOT.parent / "shared/corpus").resolve()
    if (corpus / "expected").is_dir():
        corpus = corpus.parent
    if not corpus.is_dir():
        sys.exit(f"The benchmarks need real recordings: set RUNBACK_CORPUS ({corpus} is missing).")

    if only == "accuracy":
        accuracy.report(corpus / "rocket-league")
        return 0
    print(Row.HEADING)
    rows = []
    for name, (game, run) in suites.items():
        if only in (None, name):
            with tempfile.TemporaryDirectory(dir=ROOT / "build") as scratch:
                for row in run(corpus / game, Path(scratch)):
                    print(row, flush=True)
                    rows.append(row)
    if only is None:
        chart.draw(rows, ROOT / "docs/speed.svg")
        print("\nDrew docs/speed.svg")
    return 0


if __name__ == "__main__":
    sys.exit(main())
