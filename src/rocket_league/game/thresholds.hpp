// Every number in the definitions of play. docs/play.md has the definitions in words.
#pragma once

namespace runback::rocket_league::thresholds {

// Touches
constexpr float aerial_height = 500;
constexpr float aerial_from_wall = 250;  ///< of the car
/// Both teams touch the ball within this time of each other.
constexpr float contest_seconds = 0.25F;
constexpr float touch_shows_seconds = 0.2F;  ///< until the ball's new flight is recorded

// Shots
constexpr float shot_speed = 1'000;
constexpr float shot_seconds = 2.5F;  ///< to reach the goal line
/// How far beside or above the goal a miss can be.
constexpr float miss_distance = 400;
/// A shot is no miss if its team scores within this time.
constexpr float follow_up_seconds = 3;

// Kickoffs and 50-50s
constexpr float challenge_seconds = 1.5F;  ///< until a drill judges one
constexpr float challenge_gain = 300;      ///< the ground that wins it there
constexpr float scramble_seconds = 0.5F;   ///< a touch this soon is still part of it
constexpr float loose_ball_seconds = 4;    ///< the longest wait for the next touch
constexpr float ground_given_up = 700;     ///< which the team that has the ball next can afford
constexpr float lead_to_ball = 1'000;      ///< with which a team has a ball that it has not touched
constexpr float ground_that_wins = 1'500;  ///< if neither team has it next
constexpr float ground_that_outweighs = 3'000;  ///< whoever has it next
/// From a kickoff's first touch to a goal that counts as following from it.
constexpr float kickoff_goal_seconds = 10;

// Giveaways
constexpr float unpressed_distance = 1'500;
constexpr float giveaway_seconds = 3;
constexpr float clear_distance = 3'000;  ///< upfield, from which a lost ball was cleared

// Whiffs
constexpr float whiff_gap = 100;         ///< between the car and the ball
constexpr float dribble_distance = 400;  ///< a ball that was this near was not gone for
constexpr float whiff_closing_speed = 500;
constexpr float whiff_quiet_seconds = 0.6F;     ///< without a touch
constexpr float follow_through_seconds = 1.5F;  ///< since the own last touch

constexpr float empty_tank = 5;
constexpr float threat_distance =
    5'000;  ///< from the goal line, of a shot that needs boost to save

// What a moment cost, and why
constexpr float decision_seconds = 1;      ///< before a touch, when a player chose to go for it
constexpr float aftermath_seconds = 1.5F;  ///< after a moment, when its effect is taken
constexpr float blame_seconds = 6;         ///< from a mistake to a goal that follows from it
constexpr float least_harm = 0.01F;        ///< without which a play was no mistake
constexpr float clear_harm = 0.05F;

// Going for the ball
constexpr float attempt_distance = 800;  ///< from the ball as someone touches it
constexpr float attempt_speed = 600;     ///< towards it
constexpr float clearly_nearer = 250;    ///< of two who go for one ball
constexpr float recovery_seconds = 3;    ///< until two who went for one ball can defend again

// Overcommits
constexpr float forward_speed = 600;
constexpr float overcommit_distance = 2'500;  ///< from the ball as it is hit past
constexpr float left_behind = 800;            ///< how far the ball then gets behind the player

// Open nets
constexpr float open_net_distance = 3'500;
constexpr float open_net_height = 500;  ///< above which a ball is hard to place
constexpr float open_net_room = 700;    ///< to the nearest opponent
constexpr float open_net_chance = 0.15F;
constexpr float defender_seconds = 0.3F;
constexpr float defender_reach = 2'000;  ///< from the ball's way to the goal

// Own goals
constexpr float near_the_goal = 200;  ///< a shot that would pass this close may have gone in

}  // namespace runback::rocket_league::thresholds
