import re

import numpy as np
import polars as pl
import pytest
import runback as package

pytestmark = pytest.mark.release


def test_observations_and_the_next_frames_inputs(replay):
    match = package.read(replay)
    arrays = match.arrays()
    cars = {
        (row["frame"], row["player"]): row
        for row in pl.DataFrame(match.table("cars")).iter_rows(named=True)
    }
    assert arrays["observations"].shape == (
        len(arrays["frame"]),
        6,
        len(arrays.features["observations"]),
    )
    assert (arrays["player"] >= 0).tolist() == arrays["mask"].tolist()
    assert arrays["mask"].sum() == len(match.table("cars", live=True))
    assert not arrays["observations"][~arrays["mask"]].any()

    # The arrays have all bodies at the frame's own tick, and the table each at its record's.
    ticks = pl.DataFrame(match.table("cars", fps=120)).iter_rows(named=True)
    bodies = {(row["tick"], row["player"]): row for row in ticks}
    compared = 0
    names = ["x", "qw", "vy", "wz", "boost", "has_flip"]
    seen, done = arrays.select("observations", *names), arrays.select("actions", "steer", "boost")
    for time, slot in zip(*arrays["mask"].nonzero(), strict=True):
        frame, player = arrays["frame"][time], arrays["player"][time, slot]
        if body := bodies.get((round(arrays["time"][time] * 120), player)):
            compared += 1
            assert seen[time, slot, :4].tolist() == [body[name] for name in names[:4]]
        assert seen[time, slot, 4:].tolist() == [cars[frame, player][name] for name in names[4:]]
        assert slot // 3 == cars[frame, player]["team"]
        if arrays["action_mask"][time, slot]:
            after = cars[frame + 1, player]
            assert done[time, slot].tolist() == [after["steer"], after["boosting"]]
    assert compared > 0.99 * arrays["mask"].sum()
    assert not arrays["action_mask"][-1].any()


def test_mirroring_turns_oranges_view(replay):
    match = package.read(replay)
    plain, mirrored = (
        match.arrays(fps=10, team_size=2),
        match.arrays(fps=10, team_size=2, mirror=True),
    )
    assert np.diff(plain["time"][plain["episode"] == 0]) == pytest.approx(0.1, abs=1e-4)
    names = ["x", "vy", "wx", "ball_y", "z", "wz"]
    signs = np.array([[1] * 6] * 2 + [[-1, -1, -1, -1, 1, 1]] * 2)
    assert (
        mirrored.select("observations", *names) == plain.select("observations", *names) * signs
    ).all()
    assert (mirrored["actions"] == plain["actions"]).all()

    def nose(arrays):
        x, y, z, w = arrays.select("observations", "qx", "qy", "qz", "qw")[:, 3].T
        return np.array([1 - 2 * (y * y + z * z), 2 * (x * y + w * z)])

    assert nose(mirrored) == pytest.approx(-nose(plain), abs=1e-5)
    places = pl.DataFrame(match.table("pads")).select("x", "y").to_numpy()
    assert (places[::-1] == -places).all()
    assert (mirrored["pads"][:, 1] == plain["pads"][:, 0, ::-1]).all()
    assert 9.8 < plain["pads"].max() <= 10


@pytest.mark.corpus
def test_an_episode_for_each_kickoff(matches):
    for path in matches[-3:]:
        match = package.read(path)
        arrays = match.arrays(team_size=4)
        assert arrays["episode"][-1] + 1 - len(match.info["goals"]) in (0, 1)
        assert np.isfinite(arrays["observations"]).all()


@pytest.mark.corpus
def test_the_example_beats_its_baseline(python, root, matches):
    baseline, model = map(
        float, re.findall(r"([\d.]+)%", python(root / "examples/imitation.py", *matches).stdout)
    )
    assert model > baseline + 10


def test_an_action_is_paired_with_the_state_before_it(walk, demo):
    recording = package.read(walk)
    terrain = {"uo_path": demo / "made-up-map", "radius": 2}
    arrays = recording.arrays(mobiles=2, items=3, **terrain)
    assert arrays["mobiles"].shape[:2] == arrays["mobile_mask"].shape == (len(arrays["step"]), 2)
    for row in range(0, len(arrays["step"]), 7):
        step = int(arrays["step"][row])
        before, action = recording.state(step - 1, **terrain), recording.state(step)["action"]
        x, y = before["player"]["x"], before["player"]["y"]
        kind, direction = arrays.select("actions", "kind", "direction")[row]
        assert (recording.action_names[kind], direction) == (action["name"], action["direction"])
        assert arrays.select("player", "x", "y", "gold")[row].tolist() == [
            x,
            y,
            before["status"]["gold"],
        ]

        others = [m for m in before["mobiles"] if m["serial"] != before["player"]["serial"]]
        nearest = sorted(others, key=lambda mobile: mobile["distance"])[:2]
        shown = arrays.select("mobiles", "dx", "dy")[row][arrays["mobile_mask"][row]]
        assert shown.tolist() == [[m["x"] - x, m["y"] - y] for m in nearest]
        land = arrays.select("terrain", "land_id")[row, ..., 0]
        assert all(land[t["y"] - y + 2, t["x"] - x + 2] == t["id"] for t in before["land"])

    short = recording.arrays(collapse_idle=True)
    assert len(short["step"]) < short.select("actions", "steps").sum() == len(arrays["step"])


@pytest.mark.corpus
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_lost_steps_and_unusable_actions_are_left_out(corpus):
    def steps(date):
        return package.read(corpus / f"uoservice/kimbring2-2023-{date}.uoreplay").arrays()["step"]

    assert steps("8-6-11-38-05").max() == 3003  # the last intact state is that of step 3002
    assert len(steps("7-26-12-05-27")) == len(steps("7-26-06-45-44")) == 0


def test_reused_memory_carries_nothing_over(replay):
    def arrays(**options):
        return package.read(replay).arrays(fps=240, **options)

    first = arrays()
    copies = {name: array.copy() for name, array in first.items()}
    assert copies["observations"].nbytes > 2**21
    for _ in range(3):
        for array in arrays(mirror=True, causal=True).values():
            array.fill(1)
    for again in (arrays(), first):
        for name, array in again.items():
            assert (array == copies[name]).all(), name
