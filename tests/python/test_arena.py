"""Our arena and our host of RocketSim, beside the game's meshes and Python's RocketSim."""

import struct

import arena
import numpy as np
import pytest
import rehearsals
from runback import _core

pytestmark = [
    pytest.mark.corpus,
    pytest.mark.release,
    pytest.mark.filterwarnings("ignore:.*the goals are"),
]


@pytest.fixture(scope="module")
def bounces(replays):
    return arena.recorded_bounces(replays)


def medians(mesh, bounces):
    on_ramps = arena.errors_by_place(mesh, *bounces)["A ramp"]
    at_posts = arena.errors_by_place(mesh, *arena.shots_at_the_frame(300))[arena.FRAME]
    assert len(on_ramps) > 100
    return np.median(on_ramps), np.median(at_posts)


def test_balls_bounce_as_in_the_games_arena(bounces):
    ramps, posts = medians(_core.arena_mesh(), bounces)
    assert ramps < 20  # of a sample; the benchmark has the whole corpus
    assert posts < 40


def test_an_arena_that_is_a_little_off_is_noticed(bounces):
    mesh = _core.arena_mesh()
    start = 8 + 12 * struct.unpack_from("<i", mesh)[0]
    vertices = np.frombuffer(mesh, "<f4", offset=start).reshape(-1, 3) * np.float32([0.99, 1, 1.03])
    ramps, posts = medians(mesh[:start] + vertices.tobytes(), bounces)
    assert ramps > 20
    assert posts > 40


@pytest.mark.full
def test_the_command_agrees_with_pythons_rocketsim(runback, replays, tmp_path):
    drills = rehearsals.drills_of(replays, "all", [0])[::5]
    agreements = rehearsals.agreements(runback.path, drills, "recorded", tmp_path)
    assert len(agreements) > 60
    assert sum(agreements) >= 0.95 * len(agreements)
