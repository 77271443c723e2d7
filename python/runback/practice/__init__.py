"""Plays drills outside the plugin: in RocketSim, or in the game through RLBot."""

from runback.practice._rehearsal import rehearse

__all__ = ["rehearse"]
