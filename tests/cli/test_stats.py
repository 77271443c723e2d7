import itertools
import json
import shutil

import pytest
from replay_edits import with_header_text


def stats_of(runback, path):
    (line,) = runback.json("stats", path, "--json")
    return {player["name"]: player["stats"] for player in line["players"]}


def test_the_demos_story(runback, replay):
    (line,) = runback.json("stats", replay, "--json")
    scorer, helper, victim, _ = (player["stats"] for player in line["players"])
    assert (scorer["core"]["goals"], scorer["core"]["mvp"], helper["core"]["assists"]) == (
        1,
        True,
        1,
    )
    assert (helper["demo"], victim["demo"]) == (
        {"inflicted": 1, "taken": 0},
        {"inflicted": 0, "taken": 1},
    )
    assert victim["core"]["shooting_percentage"] is None
    blue = line["teams"][0]["stats"]
    assert blue["movement"]["total_distance"] == pytest.approx(
        scorer["movement"]["total_distance"] + helper["movement"]["total_distance"], abs=0.02
    )


def test_totals_add_counts_and_keep_shares(runback, replay, tmp_path):
    for digit in "123":
        another = with_header_text(replay.read_bytes(), b"0DE0", f"{digit}DE0".encode())
        (tmp_path / f"{digit}.replay").write_bytes(another)
    (totals,) = runback.json("stats", tmp_path, "--total", "--json")
    scorer = next(player for player in totals["players"] if player["name"] == "Blue One")
    once = stats_of(runback, replay)["Blue One"]
    assert (totals["files"], scorer["matches"], scorer["stats"]["core"]["mvp"]) == (3, 3, 3)
    assert scorer["stats"]["movement"]["avg_speed"] == once["movement"]["avg_speed"]
    assert "Totals over 3 replays" in runback("stats", tmp_path).out


def test_totals_count_a_match_once(runback, replay, tmp_path):
    for name in "ab":
        shutil.copy(replay, tmp_path / f"{name}.replay")
    (totals,) = runback.json("stats", tmp_path, "--total", "--json")
    (once,) = runback.json("stats", replay, "--total", "--json")
    assert (totals["files"], totals["players"]) == (1, once["players"])
    (warning,) = totals["warnings"]
    assert f"b.replay: it is the same match as {tmp_path}/a.replay" in warning
    assert warning in runback("stats", tmp_path).err


@pytest.mark.corpus
def test_bots_of_one_name_in_one_match_stay_apart(runback, corpus):
    replay = corpus / "rocket-league/boxcars__free_aerials_not_clickbate.replay"
    other = corpus / "rocket-league/boxcars__2b37b.replay"
    (totals,) = runback.json("stats", replay, other, "--total", "--json")
    beasts = [player["matches"] for player in totals["players"] if player["name"] == "Beast"]
    assert beasts == [1, 1]


def test_the_docs_define_every_field(runback, replay, root):
    page = (root / "docs/statistics.md").read_text()
    for group in stats_of(runback, replay)["Blue One"].values():
        for name in group:
            assert f"`{name}`" in page or f"`*_{name.partition('_')[2]}`" in page


def test_export_at_a_rate_and_in_play_only(runback, replay, walk):
    frames = runback.rows(replay, "frames", "--fps", 4, "--live")
    assert {row["phase"] for row in frames} == {"play"}
    times = [float(row["time"]) for row in frames if row["blue_score"] == "0"]
    assert times == [times[0] + step / 4 for step in range(len(times))]
    cars = [
        row for row in runback.rows(replay, "cars", "--fps", 120, "--live") if row["player"] == "0"
    ]
    for before, after in itertools.pairwise(cars[100:400]):
        assert float(after["y"]) - float(before["y"]) == pytest.approx(
            float(before["vy"]) / 120, abs=0.5
        )
    runback("export", walk, "--table", "steps", "--fps", 4, code=2)
    assert "cars" in runback("export", replay, "--table", "items", code=2).err


@pytest.mark.corpus
@pytest.mark.parametrize(
    ("name", "big", "small"),
    [
        ("6_BIG_25_SMALL", 6, 25),
        ("100_BOOST_PAD_0_USED", 1, 0),
        ("100_BOOST_PAD_100_USED", 1, 0),
        ("12_AND_100_BOOST_PADS_0_USED", 1, 1),
        ("12_BOOST_PAD_0_USED", 0, 1),
        ("12_BOOST_PAD_45_USED", 0, 1),
        ("NO_BOOST_PAD_0_USED", 0, 0),
        ("NO_BOOST_PAD_33_USED", 0, 0),
    ],
)
def test_pad_counts_in_file_names(runback, corpus, name, big, small):
    (stats,) = stats_of(runback, corpus / f"rocket-league/carball__{name}.replay").values()
    assert (stats["boost"]["count_collected_big"], stats["boost"]["count_collected_small"]) == (
        big,
        small,
    )


@pytest.mark.corpus
def test_against_ballchasing(runback, corpus):
    shares = {
        "movement": "slow_speed boost_speed supersonic_speed ground low_air high_air",
        "positioning": "defensive_third neutral_third offensive_third behind_ball infront_ball",
    }
    compared = 0
    for path in corpus.glob("rocket-league/ballchasing/*.json"):
        all_ours = stats_of(runback, path.parent.parent / path.stem)
        for player in json.loads(path.read_text())["players"]:
            ours, theirs = all_ours[player["name"]], player["stats"]
            assert ours["demo"] == theirs["demo"]
            assert {key: value or 0 for key, value in ours["core"].items()} == pytest.approx(
                {key: value or 0 for key, value in theirs["core"].items()}, abs=0.005
            )
            assert ours["movement"]["avg_speed"] == pytest.approx(
                theirs["movement"]["avg_speed"], rel=0.02
            )
            assert (
                abs(ours["boost"]["count_collected_big"] - theirs["boost"]["count_collected_big"])
                <= 2
            )
            for group, names in shares.items():
                for key in (f"percent_{name}" for name in names.split()):
                    assert ours[group][key] == pytest.approx(theirs[group][key], abs=1.5), key
            compared += 1
    assert compared == 12
