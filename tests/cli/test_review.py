"""`runback review`, and `find` with --top and --playlist."""

import shutil
import time

import pytest

LISTS = ("habits", "strengths", "level")


def figure(review, name):
    (found,) = [each for key in LISTS for each in review[key] if each["id"] == name]
    return found


def starts_of(review):
    return [(drill["text"], drill["lead_ms"]) for drill in review["moments"]]


def final_review(running, **arguments):
    for _ in range(3_000):
        review = running.call("review", **arguments)
        if review["next"] == review["total"] and review["is_workout_final"]:
            return review
        time.sleep(0.1)
    raise AssertionError("the workout never became final")


def test_one_match_is_too_few_to_be_sure(runback, replay):
    (review,) = runback.json("review", replay, "--json")
    assert review["matches"] == 1
    assert {each["certainty"] for key in LISTS for each in review[key]} == {"too-few"}
    assert review["player"] in runback("review", replay).out


def test_a_copy_counts_once_and_a_bad_file_is_named(runback, replay, tmp_path):
    for name in ("a.replay", "b.replay"):
        shutil.copy(replay, tmp_path / name)
    (tmp_path / "bad.replay").write_text("nonsense")
    assert "bad.replay" in runback("review", tmp_path, code=1).err
    (review,) = runback.json("review", tmp_path, "--json", code=1)
    assert review["matches"] == 1
    assert "left out 1 file that could not be read" in review["warnings"]
    assert "left out 1 replay of a match that is saved twice" in review["warnings"]


def test_a_stranger_has_no_review_and_no_workout(runback, replay, tmp_path):
    result = runback("review", replay, "--player", "Nobody", "-o", tmp_path / "w.runback", code=1)
    assert "plays in none" in result.err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("command", ["find", "review"])
def test_an_unknown_playlist_is_refused(runback, replay, command):
    assert "no playlist is called" in runback(command, replay, "--playlist", "dubles", code=2).err


@pytest.mark.corpus
def test_figures_agree_with_the_statistics(runback, matches):
    checked = 0
    for path in matches:
        (review,) = runback.json("review", path, "--player", "id:1", "--json")
        if not review["matches"]:
            continue
        (statistics,) = runback.json("stats", path, "--json")
        own = statistics["players"][1]
        empty = figure(review, "empty-tank")["ours"] * 100
        assert empty == pytest.approx(own["stats"]["boost"]["percent_zero_boost"], abs=0.1)
        (found,) = runback.json("find", path, "--player", "id:1", "--kind", "fifty", "--json")
        lost = [moment["result"] == "lost" for moment in found["moments"]]
        assert figure(review, "lost-fifties")["ours"] == pytest.approx(
            sum(lost) / len(lost), abs=1e-3
        )
        checked += 1
    assert checked >= 5


@pytest.mark.corpus
@pytest.mark.release
def test_the_workout_is_a_pack_of_different_plays(runback, matches, tmp_path):
    pack = tmp_path / "workout.runback"
    (review,) = runback.json("review", *matches, "--player", "id:0", "--json", "-o", pack)
    costs = [habit["cost"] for habit in review["habits"]]
    assert costs == sorted(costs, reverse=True)
    assert all(habit["ours"] > habit["others"] for habit in review["habits"])
    assert all(strength["ours"] < strength["others"] for strength in review["strengths"])
    drills = review["moments"]
    assert 10 <= len(drills) <= 15
    assert drills[0]["habit"] == review["habits"][0]["id"]
    assert len({drill["habit"] for drill in drills}) >= 3
    for index, drill in enumerate(drills):
        earlier = [other["frame"] for other in drills[:index] if other["file"] == drill["file"]]
        assert all(abs(frame - drill["frame"]) > 30 for frame in earlier)
    assert len(review["deciding"]) == 5
    assert f"{len(drills)} drills" in runback("check", pack).out

    assert review["is_workout_final"]
    assert {drill["difficulty"] for drill in drills} <= {"easy", "medium", "hard"}


@pytest.mark.corpus
def test_top_ranks_the_plays_of_all_files(runback, matches):
    def moments(*options):
        lines = runback.json("find", *matches, "--player", "id:0", "--json", *options)
        return [moment | {"file": line["file"]} for line in lines for moment in line["moments"]]

    top = sorted(moments("--top", 40), key=lambda moment: moment["rank"])
    assert [moment["rank"] for moment in top] == list(range(1, 41))
    weights = [abs(moment["impact"]) for moment in top]
    assert weights == sorted(weights, reverse=True)
    everything = moments()
    assert weights[0] == max(abs(moment["impact"] or 0) for moment in everything)

    plays = moments("--top", 100_000)
    assert len(plays) < 0.9 * len(everything)
    places = {(play["file"], play["frame"] // 15) for play in plays}
    assert len(places) == len(plays)


@pytest.mark.corpus
def test_last_counts_within_the_playlist(runback, corpus):
    folder = corpus / "rocket-league"
    files = sorted(folder.glob("*.replay"))
    lines = runback.json("find", *files, "--playlist", "Ranked 1v1", "--last", 2, "--json")
    assert len(lines) == 2
    for line in lines:
        assert runback.json("info", line["file"], "--json")[0]["playlist"]["name"] == "Ranked Duel"


@pytest.fixture(scope="module")
def proven(runback, matches, tmp_path_factory):
    """A folder with a match that has unfair candidates, and its review and workout."""
    folder = tmp_path_factory.mktemp("replays")
    pack = tmp_path_factory.mktemp("workout") / "workout.runback"
    shutil.copy(matches[2], folder)
    (review,) = runback.json("review", folder, "--player", "id:0", "--json", "-o", pack)
    return folder, review, pack


@pytest.mark.corpus
@pytest.mark.full
def test_a_workout_holds_only_fair_drills(runback, proven):
    folder, review, pack = proven
    drills = review["moments"]
    assert len(drills) >= 10
    assert any(drill["lead_ms"] for drill in drills)
    for others in ("recorded", "reacting"):
        options = ("--opponents", others, "--teammates", others, "--json")
        idle = runback.json("rehearse", pack, "--driver", "idle", *options)
        assert [attempt["success"] for attempt in idle] == [False] * len(drills)
        best = runback.json("rehearse", pack, "--driver", "best", *options)
        assert [each["title"] for each in best if each["success"]] == [d["text"] for d in drills]

    (plain,) = runback.json("review", folder, "--player", "id:0", "--json")
    assert not plain["is_workout_final"]
    assert {drill["difficulty"] for drill in plain["moments"]} == {None}
    assert "CANDIDATES FOR" in runback("review", folder, "--player", "id:0").out


@pytest.mark.corpus
@pytest.mark.full
def test_the_app_proves_the_commands_workout_once(app, proven, tmp_path):
    folder, expected, pack = proven
    with app(folder) as running:
        assert running.call("review", player="id:0")["unchecked"] > 0
        review = final_review(running, player="id:0")
        assert starts_of(review) == starts_of(expected)
        moved = next(drill for drill in review["moments"] if drill["lead_ms"])
        place = "view/{file}/kind/{kind}/frame/{frame}/player/{player}".format(**moved)
        status, page = running.request(f"{place}/lead_ms/{moved['lead_ms']}")
        assert status == 200
        assert page != running.request(place)[1]
        running.call("change_pack", title=review["title"], add=review["moments"])
    (kept,) = (tmp_path / "runback/drills").glob("*.runback")
    assert kept.read_bytes() == pack.read_bytes()
    with app(folder) as running:
        assert running.call("review", player="id:0")["moments"] == review["moments"]


@pytest.mark.corpus
def test_the_app_reviews_from_its_index_as_the_command_does(runback, app, matches, tmp_path):
    folder = tmp_path / "replays"
    folder.mkdir()
    for path in matches:
        shutil.copy(path, folder)
    (expected,) = runback.json("review", folder, "--player", "id:0", "--json")
    for _ in ("from the replays", "from the cache"):
        with app(folder) as running:
            review = {"next": 0, "total": 1}
            while review["next"] < review["total"]:
                review = running.call("review", player="id:0")
            for key in ("habits", "strengths", "deciding"):
                assert [each["text"] for each in review[key]] == [
                    each["text"] for each in expected[key]
                ]
