"""Plays drills outside the plugin: rehearses them in RocketSim, or hands them to RLBot."""

import argparse
import json
import random
import sys
from pathlib import Path

from runback import _core, sim
from runback._common import printable, say
from runback.practice import _launchers
from runback.practice._rehearsal import attempt

OTHERS = ("recorded", "reacting", "none")
SKILLS = {"beginner": "Beginner", "rookie": "Rookie", "pro": "Pro", "all-star": "AllStar"}


def share(text: str) -> float:
    if not 0 <= float(text) <= 1:
        raise argparse.ArgumentTypeError("it must be from 0 to 1")
    return float(text)


def port(text: str) -> int:
    if not 0 < int(text) < 2**16:
        raise argparse.ArgumentTypeError("it must be from 1 to 65535")
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m runback.practice", description=__doc__)
    common = argparse.ArgumentParser(add_help=False)
    add = common.add_argument
    add("drills", nargs="+", type=Path, metavar="DRILLS", help="scenario files or packs")
    add("--mirror", action="store_true", help="swap left and right")
    add("--random-mirror", action="store_true", help="do so at random")
    add("--variation", type=share, metavar="0..1", help="how much each attempt differs")
    add("--seed", type=int, help="repeat the same variation")
    commands = parser.add_subparsers(required=True)

    command = commands.add_parser("rehearse", parents=[common], help="play each drill in RocketSim")
    command.set_defaults(run=run_rehearse, speed=1, opponents="recorded", teammates="recorded")
    command.add_argument("--driver", choices=("absent", "recorded"), default="absent")
    command.add_argument("--json", action="store_true", help="print one object for each drill")

    command = commands.add_parser("rlbot", parents=[common], help="practise in the game")
    command.set_defaults(run=run_rlbot)
    add = command.add_argument
    add("--port", type=port, help="use the server that is on this port of 127.0.0.1")
    for side in ("opponent", "teammate"):
        add(f"--{side}s", choices=OTHERS, default="recorded")
        text = f"a bot.toml for reacting {side}s; can be repeated, once for each car"
        add(f"--{side}-bot", type=Path, action="append", default=[], metavar="FILE", help=text)
    add("--skill", choices=SKILLS, default="all-star", help="of the game's own bots")
    add("--speed", type=share, metavar="0.1..1", help="slow motion")
    add("--shuffle", action="store_true", help="shuffle the workout")
    add("--no-adapt", action="store_true", help="play every drill of the workout, without levels")
    text = "what starts the game (default: one that has it)"
    add("--launcher", choices=_launchers.LAUNCHERS, help=text)
    return parser.parse_args()


def options_of(given: argparse.Namespace, seed: int) -> _core.Options:
    return _core.Options(
        mirror=given.mirror,
        speed=1 if given.speed is None else max(given.speed, 0.1),
        opponents=given.opponents,
        teammates=given.teammates,
        random_mirror=given.random_mirror,
        variation=given.variation or 0,
        seed=seed % 2**32,
    )


def adapts(given: argparse.Namespace) -> bool:
    """A level replaces full speed and no variation, so to ask for either turns it off."""
    return not (given.no_adapt or given.speed == 1 or given.variation == 0)


def read_entries(paths: list[Path]) -> tuple[list[tuple[Path, _core.Entry]], int]:
    """Also returns how many of the files failed."""
    entries, failures = [], 0
    for path in paths:
        try:
            entries += [(path, entry) for entry in _core.entries_in(path)]
        except _core.Error as error:
            say(f"error: {error}")
            failures += 1
    return entries, failures


def run_rehearse(given: argparse.Namespace) -> int:
    sim.load_meshes()
    entries, failures = read_entries(given.drills)
    successes = []
    for number, (path, entry) in enumerate(entries):
        try:
            result = attempt(entry, given.driver, options_of(given, (given.seed or 0) + number))
        except _core.Error as error:
            say(f"error: {path}: {entry.title}: {str(error).removeprefix(f'{path}: ')}")
            failures += 1
            continue
        successes.append(result["success"])
        if given.json:
            print(json.dumps({"file": str(path), "title": entry.title} | result), flush=True)
        else:
            line = f"{result['outcome']:<10}  {result['seconds']:4.1f} s  {entry.title}"
            print(printable(line), flush=True)
    if not given.json:
        say(f"{sum(successes)} of {len(successes)} succeeded.")
    return failures


def run_rlbot(given: argparse.Namespace) -> int:
    try:
        from runback.practice._rlbot import Connection, Session
        from runback.practice._rlbot_match import Side
    except ImportError:
        needs = "this needs Python 3.11 or later, and RLBot's client: pip install rlbot==2.0.0b56"
        raise _core.Error(needs) from None
    entries, failures = read_entries(given.drills)
    if not entries:
        return failures
    given.opponents = "reacting" if given.opponent_bot else given.opponents
    given.teammates = "reacting" if given.teammate_bot else given.teammates
    sides = (
        Side(given.teammates == "reacting", given.teammate_bot, SKILLS[given.skill]),
        Side(given.opponents == "reacting", given.opponent_bot, SKILLS[given.skill]),
    )
    launcher = _launchers.choose(given.launcher, say)
    seed = random.getrandbits(32) if given.seed is None else given.seed % 2**32
    home, messages = _core.open_home()
    for message in messages:
        say(message)
    practice = _core.PracticeSession(home)
    session = Session(
        Connection(given.port),
        practice,
        options_of(given, seed),
        adapts(given),
        lambda match: match.configuration(sides, launcher),
        say,
    )
    say("Connected. Press Ctrl+C to stop. RLBot cannot set boost pads, jumps or flips.")
    try:
        session.run([entry for _, entry in entries], seed if given.shuffle else None)
    except (EOFError, OSError):
        raise _core.Error("the connection to RLBot was lost") from None
    finally:
        session.connection.close()
        for line in practice.take_messages() + practice.finish():
            say(line)
    return failures + session.failures


def main() -> int:
    given = parse_arguments()
    try:
        return 1 if given.run(given) else 0
    except _core.Error as error:
        say(f"error: {error}")
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
