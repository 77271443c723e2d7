import json
import shutil

import pytest
from replay_edits import with_header_text


@pytest.fixture
def week(replay, tmp_path):
    """The made-up match on three days, under names that sort the other way."""
    folder = tmp_path / "week"
    folder.mkdir()
    for name, day in (("a", b"2026-10-01"), ("b", b"2026-10-02"), ("c", b"2026-10-03")):
        changed = with_header_text(replay.read_bytes(), b"2026-10-01", day)
        (folder / f"{name}.replay").write_bytes(changed)
    return folder


def kinds_in(line):
    return [moment["kind"] for moment in line["moments"]]


def test_the_recorders_moments_come_with_the_games_clock(runback, replay):
    (line,) = runback.json("find", replay, "--json")
    assert kinds_in(line) == ["kickoff", "mark", "scored", "mark"]
    assert line["moments"][2] == {
        "kind": "scored",
        "frame": 579,
        "clock": 287,
        "overtime": False,
        "player": 0,
        "text": "Scored at 4:47, at 72 km/h",
        "impact": pytest.approx(0.75, abs=0.3),
        "result": "goal",
        "cause": None,
    }
    assert "Scored at 4:47" in runback("find", replay).out


def test_a_goal_is_conceded_for_the_other_team(runback, replay):
    choice = ("--player", "orange one", "--kind", "Scored, conceded", "--json")
    assert kinds_in(runback.json("find", replay, *choice)[0]) == ["conceded"]


@pytest.mark.parametrize(
    ("choice", "names"),
    [("", "cba"), ("--last 2", "cb"), ("--since 2026-10-02", "cb"), ("--since 2026/10/3", "c")],
)
def test_the_newest_come_first(runback, week, choice, names):
    lines = runback.json("find", week, *choice.split(), "--json")
    assert [line["file"][-8] for line in lines] == list(names)


def test_a_bad_file_does_not_stop_the_search(runback, week):
    (week / "b.replay").write_bytes(b"not a replay")
    result = runback("find", week, "--kind", "scored", code=1)
    assert result.out.count("Scored at") == 2
    assert "b.replay" in result.err


def test_an_absent_player_is_no_error(runback, week):
    result = runback("find", week, "--player", "Nobody")
    assert not result.out
    assert "plays in none" in result.err


@pytest.mark.parametrize(
    ("choice", "cause"), [("--kind goal", "scored"), ("--since 2026-02-30", "not a day")]
)
def test_a_bad_choice_is_wrong_usage(runback, replay, choice, cause):
    assert cause in runback("find", replay, *choice.split(), code=2).err


def test_files_are_named_after_their_kind_and_two_starts_are_two_files(runback, replay, tmp_path):
    runback("scenario", replay, "--kind", "kickoff,scored", "-o", tmp_path)
    names = sorted(path.name for path in tmp_path.iterdir())
    assert ["_kickoff_" in names[0], "_scored_" in names[1]] == [True, True]
    for takeover in (-1, -2):
        runback("scenario", replay, "--goal", 1, "--takeover", takeover, "-o", tmp_path)
    assert len(list(tmp_path.iterdir())) == 4


def test_practice_of_exact_frames_starts_at_the_first(runback, replay):
    (scenario,) = runback.json("scenario", replay, "--frames", "300-540", "-o", "-")
    assert scenario["takeover"]["time"] == 0


@pytest.mark.corpus
@pytest.mark.parametrize(
    ("choice", "goals"), [("all", range(1, 9)), ("3,1", [1, 3]), ("2-4", [2, 3, 4])]
)
def test_goals_can_be_listed(runback, corpus, choice, goals):
    replay = corpus / "rocket-league/boxcars__2b37b.replay"
    count = len(runback.json("info", replay, "--json")[0]["goals"])
    scenarios = runback.json("scenario", replay, "--goal", choice, "-o", "-")
    expected = range(1, count + 1) if choice == "all" else goals
    assert [scenario["focus"]["goal"] for scenario in scenarios] == list(expected)


@pytest.mark.corpus
def test_a_file_without_a_recorder_takes_the_account_of_the_others(runback, corpus, tmp_path):
    source = corpus / "rocket-league/subtr__post-eac-ranked-standard-2026-04-28.replay"
    shutil.copy(source, tmp_path / "own.replay")
    (info,) = runback.json("info", source, "--json")
    unnamed = with_header_text(source.read_bytes(), b"PlayerName\0", b"PlayerNamX\0")
    (tmp_path / "other.replay").write_bytes(unnamed)
    lines = runback.json("find", tmp_path, "--kind", "conceded", "--json")
    assert [{moment["player"] for moment in line["moments"]} for line in lines] == [
        {info["recorder"]}
    ] * 2
    assert json.dumps(lines).count("guess") == 0


@pytest.mark.corpus
def test_a_strangers_file_without_a_recorder_is_passed_over_with_a_warning(runback, corpus):
    own = corpus / "rocket-league/subtr__post-eac-ranked-standard-2026-04-28.replay"
    other = corpus / "rocket-league/subtr__post-eac-ranked-duel-2026-04-28-b.replay"
    found, passed_over = runback.json("find", own, other, "--kind", "conceded", "--json")
    assert (len(found["moments"]), found["warnings"]) == (1, [])
    assert passed_over["moments"] == []
    assert "choose a player" in passed_over["warnings"][0]


@pytest.mark.corpus
@pytest.mark.parametrize(
    ("name", "frames"),
    [
        ("recent-ranked-doubles-2026-03-10", {9410}),
        ("squishy-ranked-doubles-flip-reset-miss-2026-03-01", {1231, 3475, 9144}),
    ],
    ids=["the first of two touches that score", "kickoffs"],
)
def test_these_shots_are_no_misses(runback, corpus, name, frames):
    replay = corpus / f"rocket-league/subtr__{name}.replay"
    shots = runback.rows(replay, "shots")
    assert frames <= {int(shot["frame"]) for shot in shots}
    (found,) = runback.json("find", replay, "--kind", "missed", "--json")
    assert not frames & {moment["frame"] for moment in found["moments"]}


@pytest.mark.corpus
def test_moments_agree_with_the_tables_of_shots_and_touches(runback, corpus):
    stopped = whiffs = 0
    for replay in corpus.glob("rocket-league/subtr__*ranked*"):
        players, shots, touches, frames = (
            runback.rows(replay, name) for name in ("players", "shots", "touches", "frames")
        )
        saved = {int(shot["frame"]) for shot in shots if shot["outcome"] == "saved"}
        for player in players:
            own = [float(touch["time"]) for touch in touches if touch["player"] == player["id"]]
            (found,) = runback.json("find", replay, "--player", player["name"], "--json")
            for moment in found["moments"]:
                if moment["kind"] == "whiff":
                    whiffs += 1
                    time = float(frames[moment["frame"]]["time"])
                    assert not any(0 <= time - touched < 1.49 for touched in own)
                elif "stopped" in moment["text"]:
                    stopped += 1
                    assert moment["frame"] in saved
    assert min(stopped, whiffs) >= 10


def test_columns_line_up_after_short_and_long_sentences(runback, replay):
    heading, *rows = runback("find", replay, "--top", 2).out.splitlines()
    assert [row.index("2026-10-01") for row in rows] == [heading.index("DATE")] * 2
