"""The RLBot host from end to end, with RLBot's own client."""

import contextlib
import itertools
import json
import math
import shutil
import socket
import subprocess
import sys

import pytest
import runback
from rlbot import flat

pytestmark = pytest.mark.release

from rlbot_server import Server  # noqa: E402
from test_rehearsal import chase  # noqa: E402


def human(screen, arena, car):
    """Lets go when told to, and otherwise drives at the ball."""
    return [0] * 8 if screen[0] in ("", "Let go of the controls") else chase(arena, car)


@pytest.fixture
def practise(python_environment, tmp_path):
    def run(port, *arguments, code=0):
        command = [sys.executable, "-m", "runback.practice", "rlbot", *arguments, "--port", port]
        folders = {"HOME": str(tmp_path), "APPDATA": str(tmp_path), "WINEPREFIX": str(tmp_path)}
        folders |= {"XDG_CONFIG_HOME": str(tmp_path / ".config")}
        result = subprocess.run(
            list(map(str, command)),
            env=python_environment | folders,
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert result.returncode == code, result.stderr
        assert "Traceback" not in result.stderr
        return result.stderr

    return run


@pytest.fixture
def pack(replay, tmp_path):
    """A kickoff for each colour, at which a touch is enough."""
    match = runback.read(replay)
    drills = [match.scenarios(frame=200, player=player, before=2.7)[0] for player in (0, 2)]
    for drill in drills:
        drill["takeover"]["time"] = 0
        drill["drill"] = {"kind": "whiff", "title": "Reach it"}
        drill["events"] = [{"time": 0.2, "type": "touch", "player": drill["focus"]["player"]}]
    runback.write_pack(tmp_path / "two.runback", drills)
    return tmp_path / "two.runback"


def attempts_in(folder):
    drills = json.loads((folder / "runback/drills/progress.json").read_text())["drills"]
    return [(day["attempts"], day["successes"]) for drill in drills for day in drill["days"]]


@pytest.mark.parametrize("drops", [0, 0.6])
def test_a_workout_is_played_to_its_summary_in_one_match(practise, pack, tmp_path, drops):
    server = Server(human, drops)
    said = practise(server.port, pack, "--opponents", "none", "--teammates", "none")
    assert "Workout over: 2 of 2 succeeded" in said
    assert "cannot set boost pads" in said
    assert len(server.configurations) == 1
    assert ["Hit!", "As Orange One (orange)"] in [screen[:2] for screen in server.screens]
    assert attempts_in(tmp_path) == [(1, 1), (1, 1)]
    assert set(server.faults) == set()
    assert server.speeds[-2:] == [0.8, 1], "the game is left at full speed"


def test_the_status_and_slow_motion_come_back_after_the_map_has_loaded(practise, pack):
    server = Server(lambda *_: [0] * 8, most_packets=90, map_loads_at=10)
    practise(server.port, pack, "--speed", "0.5", code=1)
    assert server.screens[-1][0].startswith("Ready")
    assert server.speeds[-1] == 0.5


@pytest.mark.parametrize(
    ("options", "levels"),
    [
        ([], {"Level 1 of 4: 80% speed, 0% variation"}),
        (["--speed", "0.9"], {"Level 1 of 4: 90% speed, 0% variation"}),
        (["--speed", "1"], set()),
        (["--no-adapt"], set()),
    ],
)
def test_a_workout_has_levels_unless_the_player_says_otherwise(practise, pack, options, levels):
    server = Server(human)
    practise(server.port, pack, "--opponents", "none", "--teammates", "none", *options)
    assert {line for lines in server.screens for line in lines if "Level" in line} == levels


@pytest.mark.parametrize("drops", [0, 0.6])
def test_the_lead_in_carries_the_car_to_its_start_whatever_is_pressed(
    practise, replay, tmp_path, drops
):
    (drill,) = runback.read(replay).scenarios(goal=1, takeover=-2.5)
    (tmp_path / "drill.json").write_text(json.dumps(drill))
    seen = []

    def swerver(screen, arena, car):
        seen.append((screen[0], car.get_state().pos.as_tuple()))
        return [0] * 8 if screen[0] in ("", "Let go of the controls") else [-1, 1, *[0] * 6]

    server = Server(swerver, drops, most_packets=110)
    practise(server.port, tmp_path / "drill.json", code=1)
    stages = [(key, next(rest)[1]) for key, rest in itertools.groupby(seen, lambda each: each[0])]
    places = dict(stages)
    assert [headline for headline, _ in stages][-4:] == ["3", "2", "1", "Score"]
    frame = min(drill["frames"], key=lambda each: abs(each["time"] - drill["takeover"]["time"]))
    (start,) = (car["location"] for car in frame["cars"] if car["player"] == 0)
    assert math.dist(places["Score"], start) < 100 < math.dist(places["2"], start)


def test_an_installed_bot_gets_its_car_and_a_lost_connection_loses_nothing(
    practise, demo, tmp_path
):
    bot = tmp_path / "bot.toml"
    bot.write_text('[settings]\nname = "Rival"\nagent_id = "made/up"\nrun_command = "true"\n')
    server = Server(human, most_packets=700)
    drill = next(demo.glob("scenarios/*goal-1*"))
    said = practise(server.port, drill, "--opponent-bot", bot, code=1)
    assert "connection to RLBot was lost" in said
    varieties = [player.variety for player in server.configurations[0].player_configurations]
    assert [each.agent_id for each in varieties[:3]] == ["runback/recorded", "made/up", "made/up"]
    assert server.left_to_bots == {1, 2}
    assert attempts_in(tmp_path)[0][0] >= 1


@pytest.fixture
def start_game(tmp_path):
    """A shell under the game's name, which waits for its input."""
    program = tmp_path / "RocketLeague.exe"
    program.symlink_to(shutil.which("sh"))
    with contextlib.ExitStack() as games:
        yield lambda *arguments: games.enter_context(
            subprocess.Popen([program, "-c", "read line", *arguments], stdin=subprocess.PIPE)
        )


def launcher_asked_for(practise, pack, *options):
    server = Server(human, most_packets=0)
    practise(server.port, pack, *options, code=1)
    assert server.faults == []
    return server.configurations[0].launcher, server.configurations[0].launcher_arg


def test_the_launcher_is_one_that_has_the_game_unless_the_player_names_one(
    practise, pack, tmp_path
):
    listing = tmp_path / ".config/heroic/legendaryConfig/legendary/installed.json"
    listing.parent.mkdir(parents=True)
    listing.write_text('{"Sugar": {}}')
    assert launcher_asked_for(practise, pack) == (flat.Launcher.Custom, "heroic")
    assert launcher_asked_for(practise, pack, "--launcher", "steam") == (flat.Launcher.Steam, "")


def test_a_running_game_is_left_alone(practise, pack, start_game):
    game = start_game()
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        assert "Rocket League is running" in practise(silent.getsockname()[1], pack, code=1)
    game.communicate()
    start_game("-rlbot")
    assert launcher_asked_for(practise, pack) == (flat.Launcher.NoLaunch, "")


def test_without_a_server_it_says_how_to_get_one(practise, pack):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        assert "rlbot.org" in practise(silent.getsockname()[1], pack, code=1)
