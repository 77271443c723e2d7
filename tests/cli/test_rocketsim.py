"""Units and signs, checked from outside: RocketSim flies our states on to the later records."""

import itertools
import math
import statistics

import pytest

pytestmark = pytest.mark.corpus

REPLAYS = {
    2016: "boxcars__e4598",
    2019: "boxcars__70865",
    2026: "subtr__post-eac-ranked-standard-2026-04-28",
}
# Pitch, yaw and roll inputs are not recorded, so a car is followed only briefly.
SECONDS = {"ball": 0.25, "car": 0.1}
LIMITS = {"uu": 30, "uu/s": 20, "degrees": 6}  # for the median errors


def in_open_air(body, others):
    x, y, z = map(abs, body["location"])
    clear = all(math.dist(body["location"], other["location"]) > 300 for other in others)
    coasting = not any(
        body.get(key) for key in ("boosting", "jumping", "flip_direction", "carrier")
    )
    return 200 < z < 1750 and x < 3600 and y < 4700 and x + y < 7400 and clear and coasting


def flights(scenario):
    """Yields the kind, the seconds, and two records with only free flight between them."""
    starts = {}
    for frame in scenario["frames"]:
        bodies = {car["player"]: car for car in frame["cars"]}
        bodies |= dict(zip(["ball"], frame["balls"], strict=False))
        for key, body in bodies.items():
            kind = "ball" if key == "ball" else "car"
            others = [other for other in bodies.values() if other is not body]
            if frame["phase"] != "play" or not in_open_air(body, others):
                starts.pop(key, None)
            elif body["recorded"]:
                time, start = starts.setdefault(key, (frame["time"], body))
                if frame["time"] - time >= SECONDS[kind] - 0.005:
                    if start.get("has_flip") == body.get("has_flip"):
                        yield kind, frame["time"] - time, start, body
                    del starts[key]


@pytest.fixture(scope="module", params=REPLAYS)
def recorded(request, runback, corpus):
    replay = corpus / f"rocket-league/{REPLAYS[request.param]}.replay"
    (info,) = runback.json("info", replay, "--json")
    assert info["date"].startswith(str(request.param))
    window = ["--before", 1000, "--after", 0, "-o", "-"]
    plays = [
        runback.json("scenario", replay, "--goal", number + 1, *window)[0]
        for number in range(len(info["goals"]))
    ]
    return request.param, list(itertools.chain.from_iterable(map(flights, plays)))


class Simulator:
    def __init__(self):
        from runback import sim

        sim.load_meshes()  # for later tests: RocketSim takes them only before its first arena
        RocketSim = sim.rocketsim()
        self.sim = RocketSim
        config = RocketSim.ArenaConfig()
        config.no_ball_rot = False
        self.arena = RocketSim.Arena(RocketSim.GameMode.THE_VOID, config=config)
        self.car = self.arena.add_car(RocketSim.Team.BLUE)

    def axes(self, body):
        """From the rotator, since that is what the game is given."""
        pitch, yaw, roll = (angle * math.pi / 32768 for angle in body["rotator"])
        return self.sim.Angle(yaw, pitch, roll).as_rot_mat()

    def errors(self, kind, seconds, start, end):
        sim = self.sim
        ball, car = sim.BallState(), sim.CarState()
        ball.pos = car.pos = sim.Vec(0, 0, 9000)
        state = ball if kind == "ball" else car
        state.pos, state.rot_mat = sim.Vec(*start["location"]), self.axes(start)
        state.vel, state.ang_vel = sim.Vec(*start["velocity"]), sim.Vec(*start["angular_velocity"])
        self.arena.ball.set_state(ball)
        self.car.set_state(car)
        self.arena.step(round(seconds * 120))

        state = (self.arena.ball if kind == "ball" else self.car).get_state()
        ours, theirs = self.axes(end).as_numpy(), state.rot_mat.as_numpy()
        cosine = (float((ours * theirs).sum()) - 1) / 2
        return {
            "uu": math.dist(state.pos.as_tuple(), end["location"]),
            "uu/s": math.dist(state.vel.as_tuple(), end["velocity"]),
            "degrees": math.degrees(math.acos(max(-1, min(1, cosine)))),
        }


def median_errors(records, kind, fault=lambda body: body):
    simulator = Simulator()
    errors = [
        simulator.errors(kind, seconds, fault(start), fault(end))
        for other, seconds, start, end in records
        if other == kind
    ]
    assert len(errors) >= 30
    medians = {unit: statistics.median(error[unit] for error in errors) for unit in LIMITS}
    return medians, len(errors)


def passes(medians):
    return all(medians[unit] <= limit for unit, limit in LIMITS.items())


@pytest.mark.parametrize("kind", SECONDS)
def test_simulated_flight_meets_the_later_record(recorded, kind):
    year, records = recorded
    medians, count = median_errors(records, kind)
    print(
        f"\n{year} {kind} ({count}):", *(f"{value:.1f} {unit}" for unit, value in medians.items())
    )
    assert passes(medians), medians


FLIPS = [(-1, 1, 1), (1, -1, 1), (1, 1, -1)]
SCALES = [(0.1,) * 3, (10,) * 3]


@pytest.mark.parametrize("key", ["location", "velocity", "angular_velocity", "rotator"])
def test_a_flipped_sign_or_a_wrong_scale_fails(recorded, key):
    for factors in FLIPS + SCALES:

        def fault(body, factors=factors):
            return body | {key: [a * b for a, b in zip(body[key], factors, strict=True)]}

        results = [median_errors(recorded[1], kind, fault)[0] for kind in SECONDS]
        assert not all(map(passes, results)), factors
