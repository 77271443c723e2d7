"""The fallbacks that MSVC and other processors get, beside the tuned paths."""

import subprocess

import pytest

pytestmark = [pytest.mark.release, pytest.mark.full]


def assert_same_results(root, fixture_program, replays):
    tuned, portable = (
        subprocess.check_output([program, *replays], text=True).splitlines()
        for program in (fixture_program("digest"), root / "build/portable/runback_digest")
    )
    assert tuned[0].startswith("tuned: vectors")
    assert portable[0] == "tuned:"
    assert len(set(tuned[1:])) == len(replays)
    assert portable[1:] == tuned[1:]


def test_on_the_made_up_match(root, fixture_program, replay):
    assert_same_results(root, fixture_program, [replay])


@pytest.mark.corpus
def test_on_real_matches(root, fixture_program, matches):
    assert_same_results(root, fixture_program, matches[::3])
