// Every number in the definitions of play. docs/play.md has the definitions in words.
#pragma once

namespace runback::rocket_league::thresholds {

// Touches
constexpr float aerial_height = 500;
/// Both teams touch the ball within this time of each other.
constexpr float contest_seconds = 0.25F;

// Shots
constexpr float shot_speed = 1'000;
constexpr float shot_seconds = 2.5F;  ///< to reach the goal line
/// How far beside or above the goal a miss can be.
constexpr float miss_distance = 400;
/// A shot is no miss if its team scores within this time.
constexpr float follow_up_seconds = 3;

// A kickoff or a 50-50 is won by the team that has gained this much ground after this long.
constexpr float challenge_seconds = 1.5F;
constexpr float challenge_gain = 300;
/// From a kickoff's first touch to a goal that counts as following from it.
constexpr float kickoff_goal_seconds = 10;

// Giveaways
constexpr float unpressed_distance = 1'500;
constexpr float giveaway_seconds = 3;

// Whiffs
constexpr float whiff_gap = 100;  ///< between the car and the ball
constexpr float whiff_closing_speed = 500;
constexpr float whiff_quiet_seconds = 0.6F;     ///< without a touch
constexpr float follow_through_seconds = 1.5F;  ///< since the own last touch

constexpr float empty_tank = 5;

}  // namespace runback::rocket_league::thresholds
