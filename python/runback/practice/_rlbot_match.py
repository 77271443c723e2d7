"""The match that RLBot is asked for, and which of its cars plays which seat."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rlbot import flat
from rlbot.config import ConfigParsingException, load_player_config

from runback import _core
from runback._common import Json

OCTANE = 23
# The human is always blue.
TEAMMATES, OPPONENTS = 0, 1
MODES = {"hoops": flat.GameMode.Hoops, "snow-day": flat.GameMode.Snowday}
# Any other is a custom one, which RLBot knows by the same name as we do.
LAUNCHERS = {
    "steam": flat.Launcher.Steam,
    "epic": flat.Launcher.Epic,
    "none": flat.Launcher.NoLaunch,
}


@dataclass
class Side:
    """Who drives the other cars of one team, once they react."""

    reacts: bool
    bots: list[Path]
    skill: str

    def car(self, team: int, number: int, body: int | None) -> Any:
        if self.bots:
            path = self.bots[number % len(self.bots)]
            try:
                return load_player_config(path, team)
            except (ConfigParsingException, OSError, ValueError) as error:
                raise _core.Error(f"{path}: it is not a bot's configuration: {error}") from None
        name = f"runback {team}{number}"
        loadout = flat.PlayerLoadout(car_id=body or OCTANE)
        if self.reacts:
            skill = getattr(flat.PsyonixSkill, self.skill)
            return flat.PlayerConfiguration(flat.PsyonixBot(name, loadout, skill), team)
        return flat.PlayerConfiguration(
            flat.CustomBot(name, loadout=loadout, agent_id="runback/recorded"), team
        )


def other_seats(drill: Json) -> tuple[list[int], list[int]]:
    """Those of the teammates, and those of the opponents."""
    own_team = drill["drivers"][drill["seat"]]["team"]
    sides: tuple[list[int], list[int]] = ([], [])
    for seat, driver in enumerate(drill["drivers"]):
        if seat != drill["seat"]:
            sides[TEAMMATES if driver["team"] == own_team else OPPONENTS].append(seat)
    return sides


class Match:
    """Its cars are the teammates, the opponents, and last the human."""

    def __init__(self, drill: Json, earlier: "Match | None") -> None:
        self.drill = drill
        # Spare cars are kept, so that a workout seldom needs a new match.
        self.sizes: list[int] = [
            max(len(seats), earlier.sizes[team] if earlier else 0)
            for team, seats in enumerate(other_seats(drill))
        ]
        self.human = sum(self.sizes)

    def suits(self, drill: Json) -> bool:
        needed = other_seats(drill)
        return (
            _core.is_same_field(self.drill["map"], drill["map"])
            and MODES.get(self.drill["mode"]) == MODES.get(drill["mode"])
            and all(len(seats) <= size for seats, size in zip(needed, self.sizes, strict=True))
        )

    def indices(self, drill: Json) -> dict[int, int]:
        """By seat, the index of its car."""
        teammates, opponents = other_seats(drill)
        return (
            {drill["seat"]: self.human}
            | {seat: index for index, seat in enumerate(teammates)}
            | {seat: self.sizes[TEAMMATES] + index for index, seat in enumerate(opponents)}
        )

    def configuration(self, sides: tuple[Side, Side], launcher: str) -> Any:
        cars = []
        for team, seats in enumerate(other_seats(self.drill)):
            bodies = [self.drill["drivers"][seat]["body"] for seat in seats]
            bodies += [None] * (self.sizes[team] - len(seats))
            cars += [sides[team].car(team, number, body) for number, body in enumerate(bodies)]
        return flat.MatchConfiguration(
            launcher=LAUNCHERS.get(launcher, flat.Launcher.Custom),
            launcher_arg="" if launcher in LAUNCHERS else launcher,
            auto_start_agents=True,
            wait_for_agents=False,
            game_map_upk=self.drill["map"] or "Stadium_P",
            player_configurations=[*cars, flat.PlayerConfiguration(flat.Human(), TEAMMATES)],
            game_mode=MODES.get(self.drill["mode"], flat.GameMode.Soccar),
            skip_replays=True,
            instant_start=True,
            mutators=flat.MutatorSettings(
                match_length=flat.MatchLengthMutator.Unlimited,
                scoring_rule=flat.ScoringRuleMutator.Disabled,
            ),
            existing_match_behavior=flat.ExistingMatchBehavior.Restart,
            enable_rendering=flat.DebugRendering.OnByDefault,
            enable_state_setting=True,
            # It would show whenever a bot gets no input, and in the same place as our status.
            performance_monitor=flat.PerformanceMonitor.NeverShow,
        )
