"""Clones human play, and then goes on training in RLGym from human start states.

Usage: python rlgym_training.py REPLAY...
It needs `pip install ".[rlgym]"` in runback's checkout. The last replay is held out.
"""

import sys
from typing import Any

import numpy as np
import runback
from numpy.typing import NDArray
from rlgym.api import ObsBuilder, RLGym
from rlgym.rocket_league.action_parsers import LookupTableAction, RepeatAction
from rlgym.rocket_league.api import GameState
from rlgym.rocket_league.done_conditions import GoalCondition, TimeoutCondition
from rlgym.rocket_league.reward_functions import TouchReward
from rlgym.rocket_league.sim import RocketSimEngine
from runback.rlgym import ReplayMutator, steps

Array = NDArray[Any]
TICK_SKIP, ACTIONS, HIDDEN = 8, 90, 128
dice = np.random.default_rng(1)


class SeatObs(ObsBuilder):  # type: ignore[misc]
    """The world as seen from the car, which a small network learns faster than `DefaultObs`."""

    def get_obs_space(self, agent: Any) -> tuple[str, int]:
        return "real", 20

    def reset(self, agents: list[Any], state: GameState, shared_info: Any) -> None:
        pass

    def build_obs(self, agents: list[Any], state: GameState, shared_info: Any) -> dict[Any, Array]:
        return {agent: self.view_of(state.cars[agent], state.ball) for agent in agents}

    @staticmethod
    def view_of(car: Any, ball: Any) -> Array:
        body = car.physics
        own_goal = np.array([0, -5120 if car.is_blue else 5120, 0]) - body.position
        to_ball = ball.position - body.position
        vectors = [
            to_ball / (np.linalg.norm(to_ball) + 100),
            to_ball / 2000,
            own_goal / 5000,
            ball.linear_velocity / 2000,
            body.linear_velocity / 2000,
            (0, 0, 1),
        ]
        seen = np.array(vectors) @ body.rotation_mtx
        return np.append(seen, [car.on_ground, car.boost_amount / 100])


class Policy:
    """A network with one hidden layer. A real bot needs a larger one, and PPO."""

    def __init__(self, seen: Array) -> None:
        self.mean, self.scale = seen.mean(axis=0), seen.std(axis=0) + 0.1
        self.first = dice.normal(0, 0.05, (seen.shape[1], HIDDEN)).astype(np.float32)
        self.second = np.zeros((HIDDEN, ACTIONS), np.float32)

    def layers(self, seen: Array) -> tuple[Array, Array, Array]:
        inputs = ((seen - self.mean) / self.scale).astype(np.float32)
        hidden = np.maximum(inputs @ self.first, 0)
        scores = hidden @ self.second
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return inputs, hidden, odds / odds.sum(axis=1, keepdims=True)

    def chances(self, seen: Array) -> Array:
        return self.layers(seen)[2]

    def learn(self, seen: Array, chosen: Array, weights: Array) -> None:
        """Makes each choice more likely by its weight, or less likely if that is negative."""
        inputs, hidden, slope = self.layers(seen)
        slope[np.arange(len(chosen)), chosen] -= 1
        slope *= 0.1 * weights[:, None] / len(chosen)
        self.first -= inputs.T @ (slope @ self.second.T * (hidden > 0))
        self.second -= hidden.T @ slope


def decisions_in(replays: list[runback.Replay]) -> tuple[Array, Array]:
    builder = SeatObs()
    seen: list[Array] = []
    chosen: list[int] = []
    for replay in replays:
        for step in steps(replay, tick_skip=TICK_SKIP):
            seen += builder.build_obs(list(step.actions), step.state, {}).values()
            chosen += step.actions.values()
    return np.array(seen, np.float32), np.array(chosen)


def environment_from(replays: list[runback.Replay]) -> RLGym:
    return RLGym(
        state_mutator=ReplayMutator(replays, seed=1),
        obs_builder=SeatObs(),
        action_parser=RepeatAction(LookupTableAction(), TICK_SKIP),
        reward_fn=TouchReward(),
        termination_cond=GoalCondition(),
        truncation_cond=TimeoutCondition(3),
        transition_engine=RocketSimEngine(),
    )


def play(environment: RLGym, policy: Policy) -> tuple[Array, Array, Array]:
    """One episode: what each car saw and chose, and whether it touched the ball from then on."""
    observations, seen, chosen, rewards = environment.reset(), [], [], []
    agents, is_over = environment.agents, False
    while not is_over:
        seen.append(np.array([observations[agent] for agent in agents]))
        sums = policy.chances(seen[-1]).cumsum(axis=1)[:, :-1]
        chosen.append((sums < dice.random((len(agents), 1))).sum(axis=1))
        actions = dict(zip(agents, chosen[-1][:, None], strict=True))
        observations, reward, ended, cut = environment.step(actions)
        rewards.append([reward[agent] for agent in agents])
        is_over = any(ended.values()) or any(cut.values())
    touches = np.maximum.accumulate(np.array(rewards, float)[::-1])[::-1]
    return np.concatenate(seen), np.concatenate(chosen), touches.ravel()


def print_touches(name: str, replay: runback.Replay, policy: Policy, episodes: int) -> None:
    environment = environment_from([replay])
    share = np.mean([play(environment, policy)[2].any() for _ in range(episodes)])
    print(f"{name}: the ball is touched in {share:.0%} of {episodes} episodes")


def main(paths: list[str], batches: int = 5000, episodes: int = 300) -> None:
    replays = [each for each in map(runback.read, paths) if isinstance(each, runback.Replay)]
    if len(replays) < 2:
        sys.exit(f"{__doc__}\nIt needs at least two replays.")
    held_out = replays.pop()
    seen, chosen = decisions_in(replays)
    policy = Policy(seen)
    print_touches("Random actions", held_out, policy, episodes)

    for rows in dice.integers(len(seen), size=(batches, 256)):
        policy.learn(seen[rows], chosen[rows], np.ones(len(rows)))
    new_seen, new_chosen = decisions_in([held_out])
    right = np.mean(policy.chances(new_seen).argmax(axis=1) == new_chosen)
    commonest = np.mean(new_chosen == np.bincount(chosen).argmax())
    print(f"From {len(seen)} decisions, the clone predicts {right:.1%} of the held-out ones")
    print(f"Always the commonest action: {commonest:.1%}")
    print_touches("The clone", held_out, policy, episodes)

    environment = environment_from(replays)
    for _ in range(episodes):
        seen, chosen, touches = play(environment, policy)
        policy.learn(seen, chosen, touches - touches.mean())
    print_touches("After more training", held_out, policy, episodes)


if __name__ == "__main__":
    main(sys.argv[1:])
