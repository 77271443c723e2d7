import pyarrow as pa
import pytest
import runback

pytestmark = pytest.mark.release
OPTIONS = [{}, {"live": True}, {"fps": 10}, {"fps": 2, "live": True}, {"fps": 120}]


def assert_events_join(replay, options):
    events, frames, balls = (
        pa.table(replay.table(name, **options)).to_pydict()
        for name in ("events", "frames", "balls")
    )
    assert events["type"].count("goal") == len(replay.info["goals"]) > 0
    assert set(events["frame"]) <= set(frames["frame"])
    with_ball = set(balls["frame"])
    for kind, frame, own in zip(
        events["type"], events["frame"], events["recorded_frame"], strict=True
    ):
        if kind in ("goal", "touch"):
            assert frame in with_ball
            assert abs(own - frame) <= 30 / options.get("fps", 30) + 2


@pytest.mark.parametrize("options", OPTIONS)
def test_events_join_to_frames_and_balls(replay, options):
    assert_events_join(runback.read(replay), options)


@pytest.mark.corpus
@pytest.mark.filterwarnings("ignore:.*the goals are")
@pytest.mark.parametrize("options", OPTIONS[:4])
def test_the_same_on_real_matches(matches, options):
    for path in matches[::3]:
        assert_events_join(runback.read(path), options)


def test_frames_have_the_episodes_of_the_arrays(replay):
    match = runback.read(replay)
    frames = pa.table(match.table("frames")).to_pydict()
    in_play = [episode for episode in frames["episode"] if episode is not None]
    assert in_play == list(match.arrays()["episode"])
    assert set(in_play) == {0, 1}
