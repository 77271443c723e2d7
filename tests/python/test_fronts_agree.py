"""The command line, the app and Python give the same moments, warnings and drills."""

import shutil
import warnings

import pytest
import runback as package

pytestmark = pytest.mark.release


def moments_in_app(running, **search):
    """The matches, and the warnings about the whole search."""
    matches, answer = [], {"next": 0, "total": 1}
    while answer["next"] < answer["total"]:
        answer = running.call("moments", **search, **{"from": answer["next"]})
        matches += answer["matches"]
    return matches, answer["warnings"]


def findings(lines):
    return [(line["moments"], line["warnings"]) for line in lines]


def test_every_front_says_that_a_player_is_in_no_match(app, runback, demo):
    warning = '"Nobody" plays in none of these replays'
    assert warning in runback("find", demo, "--player", "Nobody").err
    with pytest.warns(UserWarning, match=warning):
        package.find(demo, player="Nobody")
    with app(demo) as running:
        assert moments_in_app(running, player="Nobody")[1] == [warning]


def test_every_front_warns_of_damage(app, runback, replay, tmp_path):
    damaged = bytearray(replay.read_bytes())
    damaged[4] ^= 1
    (tmp_path / "damaged.replay").write_bytes(damaged)
    lines = runback.json("find", tmp_path, "--json")
    assert "checksum" in lines[0]["warnings"][0]
    assert package.find(tmp_path) == lines
    with app(tmp_path) as running:
        assert findings(moments_in_app(running)[0]) == findings(lines)


@pytest.mark.corpus
def test_the_corpus_gives_the_same_moments(app, runback, corpus):
    folder = corpus / "rocket-league"
    lines = runback.json("find", folder, "--json")
    assert sum(len(line["moments"]) for line in lines) > 1000
    assert package.find(folder) == lines
    with app(folder) as running:
        assert findings(moments_in_app(running)[0]) == findings(lines)


@pytest.mark.corpus
def test_real_matches_give_the_same_drills(app, runback, matches, tmp_path):
    week = tmp_path / "week"
    week.mkdir()
    for match in matches[4], matches[7]:
        shutil.copy(match, week)
    runback("scenario", week, "--kind", "conceded,missed", "-o", tmp_path / "cli.runback")
    expected = package.read_pack(tmp_path / "cli.runback")["drills"]
    assert len(expected) > 5

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        replays = [package.read(line["file"]) for line in package.find(week)]
    drills = [each for one in replays for each in one.scenarios(kind="conceded,missed")]
    package.write_pack(tmp_path / "python.runback", drills)
    assert package.read_pack(tmp_path / "python.runback")["drills"] == expected
    with app(week) as running:
        wanted = [
            {"file": match["file"]} | {key: moment[key] for key in ("kind", "frame", "player")}
            for match in moments_in_app(running, kinds="conceded,missed")[0]
            for moment in match["moments"]
        ]
        pack = running.call("change_pack", add=wanted)
        (tmp_path / "app.runback").write_bytes(running.request(f"pack/{pack['file']}")[1])
    assert package.read_pack(tmp_path / "app.runback")["drills"] == expected


@pytest.mark.corpus
def test_a_replay_from_match_history_is_the_commonest_accounts(app, runback, corpus, tmp_path):
    unnamed = shutil.copy(corpus / "rocket-league/boxcars__sonic_spin.replay", tmp_path)
    assert runback.json("info", unnamed, "--json")[0]["recorder"] is None
    for line in runback.json("find", corpus / "rocket-league", "--player", "Drogings", "--json"):
        if line["moments"] and len(list(tmp_path.glob("*.replay"))) < 4:
            shutil.copy(line["file"], tmp_path)

    (info,) = runback.json("info", unnamed, "--json")
    player = info["players"][info["recorder"]]
    assert (player["name"], info["recorder_from"]) == ("Drogings", "folder")
    assert "going by the folder" in runback("info", unnamed).out
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        assert package.read(unnamed).info["recorder"] == player["id"]
    (scenario,) = runback.json("scenario", unnamed, "--goal", "9", "-o", "-")
    assert scenario["focus"]["player"] == player["id"]
    with app(tmp_path) as running:
        files = [{"file": file} for file in running.call("matches")["files"]]
        rows = [running.call("rows", files=[file])["rows"][0] for file in files]
    (row,) = (row for row in rows if "sonic_spin" in row["file_name"])
    own, other = info["score"][player["team"]], info["score"][1 - player["team"]]
    assert (player["team"], row["score"], row["result"]) == (1, f"{own}:{other}", "won")


@pytest.mark.corpus
def test_a_guess_is_shown_as_one(app, runback, corpus, tmp_path):
    name = "subtr__post-eac-ranked-duel-2026-04-28-b.replay"
    alone = shutil.copy(corpus / "rocket-league" / name, tmp_path)
    assert "(recorder, a guess)" in runback("info", alone).out
    assert package.read(alone).info["recorder_from"] == "guess"
    with pytest.warns(UserWarning, match="guess"):
        package.read(alone).scenarios(kind="scored")
    with app(tmp_path) as running:
        (row,) = running.call("rows", files=[{"file": running.call("matches")["files"][0]}])["rows"]
    assert (row["side_is_guess"], row["result"]) == (True, "")
