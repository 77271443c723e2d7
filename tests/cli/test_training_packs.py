"""`scenario --training`, and the game's training packs as inputs."""

import json

import pytest
import training_packs


@pytest.fixture
def drills(demo):
    return demo / "made-up-drills.runback"


@pytest.fixture
def pack(runback, drills, tmp_path):
    runback("scenario", drills, "--training", "-o", tmp_path / "packs", "--title", "Päck 窓")
    return next((tmp_path / "packs").iterdir())


def test_each_drill_is_a_shot_or_has_a_reason(runback, drills, tmp_path):
    source, *packs = runback.json("scenario", drills, "--training", "-o", tmp_path, "--json")
    fitted = [drill for drill in source["drills"] if drill["reason"] is None]
    assert 0 < len(fitted) == sum(pack["shots"] for pack in packs) < len(source["drills"])
    assert all(drill["ball_error"] <= 50 for drill in fitted)
    warnings = runback("scenario", drills, "--training", "-o", tmp_path).err
    assert all(drill["reason"] in warnings for drill in source["drills"] if drill["reason"])
    assert len(list(tmp_path.iterdir())) == len(packs)


def test_the_games_own_folder_is_used_and_never_invented(runback, drills, tmp_path):
    home = {"HOME": str(tmp_path)}
    refusal = runback("scenario", drills, "--training", env=home, code=1).err
    assert "save any pack in Custom Training once" in refusal
    account = tmp_path / "Documents/My Games/Rocket League/TAGame/Training/7656"
    account.mkdir(parents=True)
    runback("scenario", drills, "--training", env=home)
    assert list(account.glob("MyTraining/*.Tem"))


def test_an_output_that_is_no_folder_is_refused(runback, drills, tmp_path):
    result = runback("scenario", drills, "--training", "-o", tmp_path / "a.Tem", code=2)
    assert "names a folder" in result.err


def test_a_shot_opens_as_a_drill_with_its_start(runback, pack):
    [info] = runback.json("info", pack, "--json")
    assert info["title"].startswith("Päck 窓")
    drill = json.loads(runback("scenario", pack, "--drill", 1, "-o", "-").out)
    shot, start = info["shots"][0], drill["frames"][0]
    assert drill["start_only"]
    assert start["balls"][0]["velocity"] == pytest.approx(shot["ball_velocity"], abs=0.1)
    assert start["cars"][0]["location"] == pytest.approx(shot["car_location"], abs=0.1)


def test_a_damaged_pack_is_named_and_the_batch_goes_on(runback, pack):
    (pack.parent / "0.tem").write_bytes(pack.read_bytes()[:-20])
    result = runback("check", pack.parent, code=1)
    assert "0.tem: the file is cut short" in result.err
    assert pack.name in result.out


@pytest.mark.corpus
@pytest.mark.release
def test_the_games_packs_are_lost_idle_and_won_by_driving(runback, corpus):
    for driver, outcomes in {"idle": ["lost", "conceded"], "best": ["goal", "saved"]}.items():
        lines = runback.json("rehearse", corpus / "training-packs", "--driver", driver, "--json")
        assert [line["outcome"] for line in lines] == outcomes


@pytest.mark.corpus
@pytest.mark.release
def test_every_real_replay_ends_in_shots_or_reasons(runback, corpus, tmp_path):
    kinds = ["--kind", "save,missed", "--training", "-o", tmp_path, "--json"]
    lines = training_packs.lines_of(runback.path, "scenario", corpus / "rocket-league", *kinds)
    reasons = [drill["reason"] or "" for line in lines for drill in line.get("drills", [])]
    in_soccar = [reason for reason in reasons if "Soccar" not in reason]
    assert len(in_soccar) < len(reasons)
    assert in_soccar.count("") >= 0.65 * len(in_soccar)


@pytest.mark.corpus
@pytest.mark.full
def test_real_plays_stay_the_same_plays(runback, matches):
    kinds = training_packs.TOUCHED_KINDS
    made = [
        each for path in matches for each in training_packs.conversions(runback.path, path, kinds)
    ]
    shots = [each for each in made if each.reason is None]
    assert len(shots) >= 0.7 * len(made)
    assert sum(each.miss.is_same_play for each in shots) >= 0.97 * len(shots)
    assert sum(each.unfitted.is_same_play for each in shots) < 0.8 * len(shots)


@pytest.mark.full
def test_an_independent_reader_opens_ours(runback, pack):
    from nixwrap.save_file._file_io import parse_savedata

    theirs = parse_savedata(str(pack))
    [ours] = runback.json("info", pack, "--json")
    assert theirs["file_info"]["crc_match"]
    [read] = theirs["objects"]
    assert read["TM_Name"] == ours["title"]
    for their_shot, our_shot in zip(read["Rounds"], ours["shots"], strict=True):
        ball, car = map(json.loads, their_shot["SerializedArchetypes"])
        assert their_shot["TimeLimit"] == our_shot["time_limit"]
        assert [ball[f"StartLocation{axis}"] for axis in "XYZ"] == pytest.approx(
            our_shot["ball_location"], abs=0.01
        )
        assert car["LocationY"] == pytest.approx(our_shot["car_location"][1], abs=0.01)
