"""From a UoService recording to a model that plays: the observer, transitions and Minari."""

import re

import numpy as np
import pytest
import runback
from runback import Recording
from uoservice_peer import MESSAGES, replies_in

pytestmark = [pytest.mark.release, pytest.mark.filterwarnings("ignore:.*(uoreplay|is a copy)")]
KINDS = Recording.action_names
LABELS = {"step", "actions", "action_places"}
ACTION_FIELDS = [field.name for field in MESSAGES["Action"].DESCRIPTOR.fields]
PLAYER = {"serial": 1, "x": 10, "y": 10, "targeting": -1}


def real(corpus, date):
    return corpus / f"uoservice/kimbring2-2023-{date}.uoreplay"


def written(*steps):
    writer = runback.RecordingWriter()
    for step in steps:
        writer.add_step(**step)
    return runback.read(writer.to_bytes())


def observer_after(*steps):
    observer = runback.Observer()
    for reply in written(*steps).replies():
        observer.update(reply)
    return observer


def fields_of(message):
    return [getattr(MESSAGES["Action"].FromString(message), name) for name in ACTION_FIELDS]


def play_along(recording, replies, left_out=frozenset(), **options):
    """Each observation must be the row of training, and each row must give its action back."""
    arrays = recording.arrays(**options)
    names = sorted(arrays.keys() - LABELS - left_out)
    row_of = {step: row for row, step in enumerate(arrays["step"].tolist())}
    observer = runback.Observer(**options)
    is_whole = not options  # shorter arrays can lack a thing, which then goes by its serial
    for step, reply in enumerate(replies):
        seen = observer.update(reply)
        if (row := row_of.get(step + 1)) is None:
            continue
        assert seen.keys() == arrays.keys() - LABELS
        for name in names:
            assert seen[name].tobytes() == arrays[name][row].tobytes(), (step, name)
        kind, direction, run, source, target, index, amount, _ = arrays["actions"][row]
        places = arrays["action_places"][row]
        message = observer.action(
            kind,
            direction=direction,
            run=run,
            source=places[:2] if places[0] >= 0 or is_whole else source,
            target=places[2:4] if places[2] >= 0 or is_whole else target,
            index=0 if KINDS[kind] == "choose_popup_entry" else index,
            amount=amount,
            paperdoll=places[4],
        )
        if kind > 0:
            if KINDS[kind] != "walk":  # they are those of a walk that went on meanwhile
                direction = run = 0
            wanted = [source, target | places[4] << 31, direction, index, amount, run]
            assert fields_of(message)[1:] == wanted
        if kind > 1:
            assert fields_of(message)[0] == recording.state(step + 1)["action"]["type"]
    assert max(row_of) <= len(replies)
    for name in names:
        assert (seen[name].dtype, seen[name].shape) == (arrays[name].dtype, arrays[name][:1].shape)
        assert seen.features.get(name) == arrays.features.get(name)
    return len(row_of)


def play_along_real(path):
    recording = runback.read(path)
    if len(recording.arrays(per_decision=True)["step"]) == 0:
        return 0
    if recording.info["generation"] != "F2":  # today's service sends no statics
        return play_along(recording, recording.replies(), {"statics", "has_statics"})
    return play_along(recording, replies_in(path, recording.info["lost"][0]["from_step"]))


@pytest.mark.corpus
@pytest.mark.parametrize("date", ["8-6-11-38-05", "7-31-22-41-25", "6-29-17-35-47"])
def test_the_observer_gives_the_rows_of_training(corpus, date):
    assert play_along_real(real(corpus, date)) > 900


@pytest.mark.corpus
@pytest.mark.full
def test_the_observer_gives_every_row_of_every_real_recording(corpus):
    paths = [path.parents[1] / path.stem for path in corpus.glob("uoservice/expected/*.json")]
    rows = sum(map(play_along_real, paths))
    print(f"{rows} rows are equal")
    assert rows > 60_000


def test_the_observer_has_the_options_of_training(walk, demo):
    recording = runback.read(walk)
    options = {"mobiles": 2, "items": 0, "radius": 3, "uo_path": demo / "made-up-map"}
    assert play_along(recording, recording.replies(), **options) > 900


def test_a_bad_reply_changes_nothing_and_a_message_is_taken():
    observer = runback.Observer()
    assert observer.update(b"") is None
    player = MESSAGES["Player"](gameX=3, serial=1).SerializeToString()
    for bad in (b"\x0a\x7f", b"\x08\x01", MESSAGES["Reply"](playerObject=player, worldItems=b"?")):
        with pytest.raises(runback.Error, match="reply 1 is not a state of UoService"):
            observer.update(bad)
    assert observer.update(b"\x62\x00") is None  # a dialog
    assert observer.update(MESSAGES["Reply"](playerObject=player))["player"][0, 0] == 3
    with pytest.raises(TypeError, match="reply must be bytes"):
        observer.update("text")


def test_actions_are_completed_or_refused():
    observer = observer_after(
        {
            "player": PLAYER,
            "skills": [{"index": 7, "name": "Tactics"}],
            "vendor": [{"vendor": 5, "item": 77, "name": "Torch"}],
        }
    )
    assert fields_of(observer.action("buy", source=("offers", 0), amount=2))[:3] == [12, 77, 5]
    assert fields_of(observer.action("skill_lock", target=("skills", 0)))[::4] == [8, 7]
    assert fields_of(observer.action("close_gump", target=2**32 - 2))[:3] == [16, 0, 2**32 - 2]
    for kind, more, cause in [
        ("fly", {}, 'no action "fly"'),
        (99, {}, "kind cannot be 99"),
        ("walk", {"direction": 8}, "from 0 to 7"),
        ("pick_up", {"target": ("items", 0)}, "items has no entry 0"),
        ("pick_up", {"target": ("things", 0)}, "no array 'things'"),
        ("pick_up", {"target": (12, 0)}, "no array 12"),
        ("pick_up", {"target": (-1, -1)}, "needs a target"),
        ("choose_popup_entry", {"target": ("player", 0)}, "a place in popup"),
    ]:
        with pytest.raises(runback.Error, match=cause):
            observer.action(kind, **more)


def test_no_row_knows_whether_a_mobile_by_a_corpse_will_move_again():
    rat = {"serial": 2, "name": "A Rat", "x": 11, "y": 10}
    corpse = {"serial": 99, "name": "A Rat Corpse", "corpse": True, "x": 11, "y": 10}
    start = [{"player": PLAYER, "mobiles": [rat]}, {"items": [corpse]}, *[{}] * 20]
    stays = written(*start, {}, {}).arrays()["mobile_mask"][:, 0].tolist()
    moves = written(*start, {"mobiles": [rat | {"x": 12}]}, {}).arrays()["mobile_mask"][:, 0]
    assert stays == [True] + [False] * 22
    assert moves.tolist() == [*stays[:-1], True]


@pytest.fixture(scope="module")
def life():
    def status(hits, gold):
        return {"status": {"hits": hits, "hits_max": 9, "gold": gold}}

    steps = [{"player": PLAYER}, status(9, 50), status(9, 57), status(0, 57), {}]
    return written(*steps, {"state": {"intact": False}}, {}, status(4, 57), {})


def test_episodes_end_at_a_death_and_where_steps_are_lost(life):
    arrays = life.arrays(per_decision=True, transitions=True)
    assert arrays["step"].tolist() == [1, 4, 7]
    assert arrays["rewards"].tolist() == [[7, 0, -9], [0, 0, 0], [0, 0, 4]]
    assert arrays["terminated"].tolist() == [True, False, False]
    assert arrays["truncated"].tolist() == [False, True, True]
    assert arrays["episode"].tolist() == [0, 1, 2]
    assert arrays.select("next_player", "hits")[:, 0].tolist() == [0, 0, 4]


@pytest.mark.corpus
def test_transitions_follow_each_other_and_pay_for_loot_and_kills(corpus):
    recording = runback.read(real(corpus, "7-30-22-51-28"))
    arrays = recording.arrays(per_decision=True, transitions=True)
    for name in recording.arrays(per_decision=True).keys() - LABELS:
        assert (arrays[f"next_{name}"][:-1] == arrays[name][1:]).all(), name
    gold, kills = arrays.select("rewards", "gold", "kills").T
    assert (gold[gold != 0].tolist(), kills.sum()) == ([207, 190], 2)
    assert arrays["step"][gold != 0].tolist() == [4486, 5176]


def test_minari_loads_the_export(walk, life, tmp_path, monkeypatch):
    import minari

    monkeypatch.setenv("MINARI_DATASETS_PATH", str(tmp_path))
    recording = runback.read(walk)
    runback.write_minari("uo/test-v0", [recording, life], reward={"gold": 0.5, "kills": 100})
    dataset = minari.load_dataset("uo/test-v0")
    arrays = recording.arrays(per_decision=True, transitions=True)
    first, death = dataset[0], dataset[1]
    assert (dataset.total_episodes, dataset.total_steps) == (4, len(arrays["step"]) + 3)
    assert first.rewards.sum() == 42 * 0.5 + 100
    assert (first.truncations[-1], death.terminations[-1]) == (True, True)
    assert (first.actions["actions"] == arrays["actions"]).all()
    for name, values in first.observations.items():
        assert (values[:-1] == arrays[name]).all()
        assert (values[1:] == arrays[f"next_{name}"]).all()
    assert {
        name: each[-1, ...] for name, each in first.observations.items()
    } in dataset.observation_space
    assert {name: each[-1, ...] for name, each in first.actions.items()} in dataset.action_space
    names = dataset.storage.metadata["runback"]["type_names"]
    assert names[str(Recording.type_of("gold coin"))] == "gold coin"
    with pytest.raises(runback.Error, match=r"uo/test-v0: .*already exists"):
        runback.write_minari("uo/test-v0", [life], reward={"gold": 1})
    with pytest.raises(runback.Error, match="no feature 'fame'"):
        runback.write_minari("uo/other-v0", [life], reward={"fame": 1})


def test_a_model_plays_through_grpc(python, root, walk, tmp_path, monkeypatch):
    python(root / "examples/uoservice_imitation.py", "--save", tmp_path / "model.npz", walk)
    monkeypatch.syspath_prepend(root / "examples")
    from uoservice_play import Agent, Model, StandIn, play

    stand_in = StandIn(runback.read(walk))
    with stand_in.serving() as port:
        play(Agent(Model(**np.load(tmp_path / "model.npz"))), port, 400)
    assert len(stand_in.actions) == 400
    assert 1 in {fields_of(action)[0] for action in stand_in.actions}


@pytest.mark.corpus
def test_the_example_beats_repeating_where_the_player_does_something_new(python, root, corpus):
    paths = corpus.glob("uoservice/*.uoreplay")
    output = python(root / "examples/uoservice_imitation.py", *paths).stdout
    lines = re.findall(r"^  (.+?) +(\d+) +(\d+) +\S+% +(\d+) ", output, re.MULTILINE)
    tallies = {label: [*map(int, numbers)] for label, *numbers in lines}
    for labels in (KINDS, [label for label in tallies if label.endswith(".uoreplay")]):
        assert sum(np.array(tallies.get(label, 0)) for label in labels).tolist() == tallies["all"]
    assert tallies["all"][2] > tallies["all"][1]
    assert tallies["new: an action"][2] > tallies["new: an action"][0] / 10
