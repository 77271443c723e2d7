"""What we write as Season 24, read by another parser."""

import json
import subprocess

import pytest

pytestmark = pytest.mark.full


@pytest.fixture
def boxcars(root):
    peer = root / "build/boxcars/release/boxcars-peer"
    return lambda path: json.loads(subprocess.check_output([peer, "dump", path]))


def test_the_new_layouts(boxcars, fixture_program, tmp_path):
    path = tmp_path / "season-24.replay"
    subprocess.run([fixture_program("season_24"), path], check=True)
    replay = boxcars(path)
    assert [replay[f"{part}_version"] for part in ("major", "minor", "net")] == [868, 34, 12]

    sent = {}
    for frame in replay["network_frames"]["frames"]:
        for update in frame["updated_actors"]:
            name = replay["objects"][update["object_id"]].split(":")[1]
            sent.setdefault(name, []).extend(update["attribute"].values())

    assert list(sent["ProfileSettings"][0].items())[6:] == [
        ("transition", 1.25),
        ("camera_accel_rate", 5.75),
        ("camera_decel_rate", 10.5),
        ("free_look_speed", 3.25),
        ("unconstrain_rotation", True),
        ("free_look_smoothing", False),
    ]
    assert sent["FreeLookAnchorYaw"] == [77]
    assert sent["BallTouches"] == [41]
    assert sent["PlayerName"] == ["イ Blue"]
    assert sent["ReplicatedExplosionDataReactive"] == [[True, 3]]
    assert sent["ClientLoadoutOnline"][0][0][0]["value"] == {
        "Certified": {"stat": 9, "value": 1234}
    }
    (duel,) = sent["AcceptedHonorDuel"]
    assert duel["challenger"]["remote_id"] == {"Steam": "76561197960265728"}
    assert duel["defender"]["remote_id"] == {"Epic": "0123456789abcdef"}


def test_every_recorded_body_of_the_demo(boxcars, runback, replay):
    frames = boxcars(replay)["network_frames"]["frames"]
    assert len(frames) == runback.json("info", replay, "--json")[0]["frames"]

    def numbers(body):
        parts = [
            body[key] for key in ("location", "rotation", "linear_velocity", "angular_velocity")
        ]
        return [value for part in parts for value in (part or dict.fromkeys("xyz", 0)).values()]

    compared = 0
    for scenario in runback.json("scenario", replay, "-o", "-"):
        for state in scenario["frames"]:
            updates = [update["attribute"] for update in frames[state["frame"]]["updated_actors"]]
            theirs = [numbers(value["RigidBody"]) for value in updates if "RigidBody" in value]
            for body in state["balls"] + state["cars"]:
                if body["recorded"]:
                    spin = [100 * part for part in body["angular_velocity"]]
                    ours = body["location"] + body["quaternion"] + body["velocity"] + spin
                    assert pytest.approx(ours, abs=1e-4) in theirs
                    compared += 1
    assert compared > 2000
