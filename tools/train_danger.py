"""Trains the danger model on the corpus, and writes its weights and its calibration plot.

Usage: train_danger.py [--cross-validate]. Run it as `./dev train`; docs/play.md has the method.
"""

import argparse
import hashlib
import json
import os
import subprocess
import warnings
from dataclasses import dataclass
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
from numpy.typing import NDArray
from sklearn.exceptions import ConvergenceWarning
from sklearn.metrics import log_loss, roc_auc_score
from sklearn.neural_network import MLPClassifier

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build/release"
SEED = 1
NETWORKS, UNITS, EPOCHS, DECAY = 2, 16, 20, 7
# The first is the one that is kept. The others give each sample more to teach.
HORIZONS = (5, 2, 3.5, 8, 12)
SHORTEST_MATCH = 2 * 3 * 200  # rows: both teams, three times a second, for 200 s

Floats = NDArray[np.float64]


@dataclass
class Match:
    name: str
    fold: int  # from 0 to 3; fold 0 is never trained on
    seconds_to_goal: Floats
    features: Floats


@dataclass
class Model:
    inputs: Floats
    biases: Floats
    outputs: Floats
    output_bias: float

    def chances(self, features: Floats) -> Floats:
        hidden = np.maximum(features @ self.inputs + self.biases, 0)
        return np.asarray(1 / (1 + np.exp(-hidden @ self.outputs - self.output_bias)))


def read_matches(folder: Path) -> list[Match]:
    """Each once, since two players' replays of one match must not fall into different folds."""
    listing = subprocess.run(
        [BUILD / "runback", "info", "--json", folder], capture_output=True, check=False
    )
    matches = {}
    for info in map(json.loads, listing.stdout.splitlines()):
        if "error" in info or not info["players"]:
            continue
        key = info["guid"] or info["date"]
        raw = subprocess.check_output([BUILD / "runback_danger_samples", info["file"]])
        if key in matches or not raw:
            continue
        width, *values = np.frombuffer(raw, np.float32)
        rows = np.array(values, float).reshape(-1, int(width))
        if len(rows) >= SHORTEST_MATCH:
            fold = hashlib.sha256(key.encode()).digest()[0] % 4
            matches[key] = Match(Path(info["file"]).name, fold, rows[:, 0], rows[:, 1:])
    return list(matches.values())


def joined(matches: list[Match]) -> tuple[Floats, Floats]:
    return (
        np.vstack([match.features for match in matches]),
        np.concatenate([match.seconds_to_goal for match in matches]),
    )


def train(matches: list[Match]) -> Model:
    """The mean log odds of a few small networks, which is one wider network."""
    features, seconds = joined(matches)
    mean, spread = features.mean(0), features.std(0)
    labels = seconds[:, None] <= np.array(HORIZONS)
    warnings.simplefilter("ignore", ConvergenceWarning)
    networks = [
        MLPClassifier(
            UNITS, alpha=DECAY, batch_size=512, max_iter=EPOCHS, random_state=SEED + number
        ).fit((features - mean) / spread, labels)
        for number in range(NETWORKS)
    ]
    inputs = np.hstack([network.coefs_[0] for network in networks]) / spread[:, None]
    return Model(
        inputs,
        np.concatenate([network.intercepts_[0] for network in networks]) - mean @ inputs,
        np.concatenate([network.coefs_[1][:, 0] for network in networks]) / NETWORKS,
        float(np.mean([network.intercepts_[1][0] for network in networks])),
    )


def report(title: str, scored: NDArray[np.bool_], chances: Floats) -> None:
    gain = 1 - log_loss(scored, chances) / log_loss(scored, np.full(len(scored), scored.mean()))
    auc = roc_auc_score(scored, chances)
    print(f"{title}: {len(scored):,} samples, AUC {auc:.3f}, log loss {gain:.1%} below a constant")


def cross_validate(matches: list[Match], parts: int = 5) -> None:
    scored, chances = [], []
    for part in range(parts):
        model = train([match for at, match in enumerate(matches) if at % parts != part])
        features, seconds = joined(matches[part::parts])
        scored.append(seconds <= HORIZONS[0])
        chances.append(model.chances(features))
    report(f"{len(matches)} matches, in turn", np.concatenate(scored), np.concatenate(chances))


def write_weights(model: Model, path: Path) -> None:
    def array(name: str, values: Floats) -> str:
        texts = [f"{value:.4f}F," for value in values.ravel()]
        lines = "\n".join("".join(texts[at : at + 8]) for at in range(0, len(texts), 8))
        return f"inline constexpr std::array<float, {len(texts)}> {name}{{\n{lines}\n}};\n"

    path.write_text(
        "// Written by tools/train_danger.py.\n#pragma once\n\n"
        "#include <array>\n#include <cstddef>\n\n"
        "namespace runback::rocket_league::danger_weights {\n\n"
        "// clang-format off\n// NOLINTBEGIN(modernize-use-std-numbers)\n"
        f"constexpr std::size_t units = {len(model.biases)};\n"
        f"{array('inputs', model.inputs)}{array('biases', model.biases)}"
        f"{array('outputs', model.outputs)}"
        f"constexpr float output_bias = {model.output_bias:.4f}F;\n"
        "// NOLINTEND(modernize-use-std-numbers)\n// clang-format on\n\n"
        "}  // namespace runback::rocket_league::danger_weights\n"
    )


def draw_calibration(scored: NDArray[np.bool_], chances: Floats, path: Path) -> None:
    bands = np.digitize(chances, [0.01, 0.03, 0.06, 0.1, 0.2, 0.3, 0.45, 0.6, 0.8])
    members = [bands == band for band in np.unique(bands)]
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "runback"})
    figure, axes = plt.subplots(figsize=(4.2, 4), layout="tight")
    axes.plot([0, 100], [0, 100], color="silver", label="A perfect model")
    axes.plot(
        [100 * chances[band].mean() for band in members],
        [100 * scored[band].mean() for band in members],
        "o-",
        label="runback, on unseen matches",
    )
    axes.set(xlabel="Estimated chance of a goal (%)", ylabel="A goal followed within 5 s (%)")
    axes.legend()
    figure.savefig(path, metadata={"Date": None, "Creator": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cross-validate", action="store_true", help="and write nothing")
    corpus = Path(os.environ.get("RUNBACK_CORPUS") or ROOT.parent / "shared/corpus")
    matches = read_matches(corpus / "rocket-league")
    seen = [match for match in matches if match.fold != 0]
    if parser.parse_args().cross_validate:
        cross_validate(seen)
        return
    model = train(seen)
    unseen = [match for match in matches if match.fold == 0]
    features, seconds = joined(unseen)
    scored, chances = seconds <= HORIZONS[0], model.chances(features)
    report(f"Trained on {len(seen)} matches. On {len(unseen)} others", scored, chances)
    write_weights(model, ROOT / "src/rocket_league/danger/weights.hpp")
    draw_calibration(scored, chances, ROOT / "docs/calibration.svg")
    (ROOT / "tests/unseen_matches.txt").write_text("".join(f"{m.name}\n" for m in unseen))


if __name__ == "__main__":
    main()
