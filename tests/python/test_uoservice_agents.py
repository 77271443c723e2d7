"""What an agent needs of a UoService recording: whole decisions, true state and a writer."""

import shutil
import zlib

import numpy as np
import pyarrow as pa
import pytest
import runback

pytestmark = [pytest.mark.release, pytest.mark.filterwarnings("ignore:.*uoreplay")]
KINDS = runback.Recording.action_names


@pytest.fixture(scope="module")
def recordings(corpus):
    """Those that runback reads, by date."""
    paths = sorted(corpus.glob("uoservice/expected/*.json"))
    return {
        path.stem.removeprefix("kimbring2-2023-").removesuffix(".uoreplay"): runback.read(
            path.parents[1] / path.stem
        )
        for path in paths
    }


def rows(recording, name):
    return pa.table(recording.table(name)).to_pylist()


def copy_of(recording, steps, change=lambda state: state):
    writer = runback.RecordingWriter()
    for step in range(steps):
        writer.add_step(change(recording.state(step)))
    return runback.read(writer.to_bytes())


@pytest.mark.corpus
def test_actions_point_at_their_serials_in_the_arrays(recordings):
    present = []
    for recording in recordings.values():
        arrays = recording.arrays(per_decision=True)
        deeds = np.flatnonzero(arrays.select("actions", "kind")[:, 0] > KINDS.index("walk"))
        for row, role in ((row, role) for row in deeds for role in ("source", "target")):
            (serial,) = arrays.select("actions", role)[row]
            array, index = arrays.select("action_places", f"{role}_array", f"{role}_index")[row]
            if serial:
                serials = arrays[recording.place_arrays[array].serials]
                present.append(array >= 0 and serials[row, index] == serial)
    print(f"{sum(present)} of {len(present)} sources and targets are present")
    assert len(present) > 60
    assert all(present)


@pytest.mark.corpus
def test_a_walk_is_about_one_row_for_each_tile_and_no_step_is_lost(recordings):
    walks = moves = 0
    for recording in recordings.values():
        arrays = recording.arrays(per_decision=True)
        assert arrays.select("actions", "steps").sum() == len(recording.arrays()["step"])
        walks += np.sum(arrays.select("actions", "kind") == KINDS.index("walk"))
        moves += np.diff(arrays.select("player", "x", "y"), axis=0).any(axis=1).sum()
        chosen = np.column_stack([arrays["actions"][:, :3], arrays.select("player", "x", "y")])
        assert np.diff(chosen, axis=0).any(axis=1).all()
    print(f"{walks} walks for {moves} moves")
    assert moves < walks < 1.5 * moves


@pytest.mark.corpus
def test_types_are_the_same_in_every_file_and_old_statics_arrive(recordings):
    gold = runback.Recording.type_of("Gold Coin")
    assert gold == 1 + zlib.crc32(b"gold coin") % 65_535
    assert runback.Recording.type_of(" Lowell The Healer ") == runback.Recording.type_of("a healer")
    for date in ("8-6-11-38-05", "7-30-22-51-28"):
        assert gold in recordings[date].arrays(per_decision=True)["corpse_item_types"]

    old = recordings["6-29-17-35-47"]
    arrays = old.arrays()
    state = old.state(int(arrays["step"][-1]) - 1)
    x, y = state["player"]["x"], state["player"]["y"]
    near = {(each["y"] - y + 8, each["x"] - x + 8) for each in state["statics"]}
    assert near
    assert set(map(tuple, np.argwhere(arrays["statics"][-1]))) == near


@pytest.mark.corpus
def test_every_corpse_has_one_kill_and_no_dead_monster_moves_again(recordings):
    for recording in recordings.values():
        corpses = {item["serial"] for item in rows(recording, "items") if item["corpse"]}
        kills = rows(recording, "kills")
        if recording.info["generation"] == "F2":
            assert sorted(kill["corpse"] for kill in kills) == sorted(corpses)
    recording = recordings["7-30-16-49-50"]
    (kill,) = rows(recording, "kills")
    for step, dead in ((kill["step"] - 1, False), (4300, True)):
        (ettin,) = (
            each for each in recording.state(step)["mobiles"] if each["serial"] == kill["mobile"]
        )
        assert (ettin["dead"], ettin["death_inferred"]) == (dead, dead)
    arrays = recording.arrays(per_decision=True)
    assert kill["mobile"] not in arrays["mobile_serials"][arrays["step"] > 4300]


@pytest.mark.corpus
def test_offers_are_as_they_were_shown(recordings):
    after_loss = recordings["8-1-10-17-55"].state(2500)
    assert (after_loss["intact"], after_loss["vendor"]) == (False, [])
    recording = recordings["7-31-16-24-04"]
    offer = recording.state(6000)["vendor"][0]
    assert (offer["amount"], offer["price"], offer["player_sells"]) == (37, None, True)
    sides = {row["step"]: row["player_sells"] for row in rows(recording, "vendor_offers")}
    assert sides == {1163: False, 3791: True}
    chosen = [row for row in rows(recordings["7-31-22-41-25"], "popups") if row["chosen"]]
    assert (chosen[0]["from_step"], chosen[0]["to_step"], chosen[0]["text"]) == (907, 1081, "Buy")


@pytest.mark.corpus
@pytest.mark.filterwarnings("ignore:.*is a copy")
@pytest.mark.parametrize("date", ["8-6-11-38-05", "7-31-22-41-25"])
@pytest.mark.full
def test_a_real_recording_is_written_back_whole(recordings, date):
    recording = recordings[date]
    steps = recording.info["steps"]
    copy = copy_of(recording, steps)
    assert copy.info["lost"] == recording.info["lost"]
    for step in range(0, steps, 37):
        assert copy.state(step) == recording.state(step), step


def test_a_recording_can_be_changed(walk):
    def rich(state):
        state["status"] = state["status"] and state["status"] | {"gold": 7}
        return state

    recording = runback.read(walk)
    copy = copy_of(recording, 400, rich)
    assert copy.state(399) == rich(recording.state(399))


def test_an_agents_repeated_action_is_trusted_and_bad_parts_are_named():
    writer = runback.RecordingWriter()
    for _ in range(300):
        writer.add_step(
            action={"name": "walk", "direction": np.int64(2), "target": 9, "run": np.True_},
            player={"serial": 1, "x": 5, "y": 6},
        )
    for parts, cause in [
        ({"action": {"name": "fly"}}, 'action: a recording of generation F2 has no action "fly"'),
        ({"action": {"name": "walk", "type": 2}}, "disagree"),
        ({"player": {"x": -1}}, '"x" must be a whole number'),
        ({"items": [{"serail": 1}]}, 'items: the key "serail" is unknown'),
    ]:
        with pytest.raises(runback.Error, match=f"step 300, .*{cause}"):
            writer.add_step(**parts)
    assert len(runback.read(writer.to_bytes()).arrays()["step"]) == 299


def test_a_cut_map_is_named_and_x_maps_are_read_on_request(request, demo, walk, tmp_path):
    folder = shutil.copytree(demo / "made-up-map", tmp_path / "UO")
    land = (folder / "map1.mul").read_bytes()
    (folder / "map1x.mul").write_bytes(land)
    (folder / "map1.mul").write_bytes(land[:150_000])
    program = request.getfixturevalue("runback")
    assert "map1.mul is cut short" in program("state", walk, "--uo-path", folder).err
    assert program("state", walk, "--uo-path", folder, "--x-maps").err == ""


@pytest.mark.corpus
def test_a_choice_leads_back_to_its_entry_and_every_type_has_a_name(recordings):
    recording = recordings["7-31-22-41-25"]
    arrays = recording.arrays(per_decision=True)
    row = arrays["step"].tolist().index(1081)
    array, index = arrays.select("action_places", "target_array", "target_index")[row]
    assert recording.type_names[arrays[recording.place_arrays[array].types][row, index]] == "buy"
    assert arrays.select("actions", "target")[row] == recording.state(906)["action"]["target"]
    for recording in recordings.values():
        arrays = recording.arrays(per_decision=True)
        lists = [name for name in arrays if name.endswith("_types") and name != "buff_types"]
        assert {0, *recording.type_names} >= {each for name in lists for each in arrays[name].flat}


@pytest.mark.corpus
def test_a_stack_is_looted_when_it_is_lifted_and_not_when_its_amount_is_asked(recordings):
    arrays = recordings["7-30-10-03-08"].arrays(per_decision=True)
    picks_up = arrays.select("actions", "kind")[:, 0] == KINDS.index("pick_up")
    assert arrays["step"][picks_up].tolist() == [4969, 5665, 6266]
