"""How well the estimates hold up in RocketSim, and beside a peer. It prints tables of its own."""

import itertools
import tempfile
import warnings
from pathlib import Path

import arena
import bots
import fairness
import lookup_actions
import mistakes
import numpy as np
import play_agreement
import rehearsals
import reviews
import runback
import training_packs
from measure import RUNBACK, benchmark_set
from real_moments import full_matches
from rollouts import errors_by_kind, rollouts, step_errors


def report(corpus: Path) -> None:
    warnings.filterwarnings("ignore", ".*the goals are")
    files = map(runback.read, benchmark_set(corpus))
    replays = [each for each in files if isinstance(each, runback.Replay)]
    tries = itertools.chain.from_iterable(rollouts(replay, 25) for replay in replays)
    print("| The car is | Tries | uu, median and 90th percentile | Degrees, likewise |")
    print("|---|---|---|---|")
    for kind, errors in errors_by_kind(tries).items():
        uu, degrees = (np.percentile(each, [50, 90]) for each in (errors.uu, errors.degrees))
        print(f"| {kind} | {len(errors.uu)} | {uu[0]:.2f}, {uu[1]:.1f} ", end="")
        print(f"| {degrees[0]:.1f}, {degrees[1]:.1f} |")
    steps = np.percentile(np.concatenate([step_errors(replay) for replay in replays]), [50, 90, 99])
    print("\nA step against its velocity, uu/s (median, 90th, 99th):", *steps.round(2))
    print()
    lookup_actions.report(replays)
    print()
    play_agreement.report(benchmark_set(corpus))
    print()
    unseen = full_matches(corpus, tuned_on=False)
    mistakes.report(unseen)
    print()
    reviews.report(RUNBACK, [match.path for match in unseen])
    print()
    with tempfile.TemporaryDirectory() as scratch:
        fairness.report(RUNBACK, Path(scratch), [match.path for match in unseen])
        print()
        training_packs.report(RUNBACK, [match.path for match in unseen])
        print()
        rehearsals.report(replays, Path(scratch))
        print()
        bots.report(RUNBACK, Path(scratch))
    print()
    everything = map(runback.read, sorted(corpus.glob("*.replay")))
    arena.report(each for each in everything if isinstance(each, runback.Replay))
