"""What the tests on real matches count with."""

import pyarrow


def rows(replay, name):
    return pyarrow.table(replay.table(name)).to_pylist()


def share(what, answers):
    answers = list(answers)
    assert len(answers) >= 20
    print(f"{what}: {sum(answers)} of {len(answers)}")
    return sum(answers) / len(answers)
