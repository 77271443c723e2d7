// Which actors and attributes the tracker listens to.
#pragma once

#include <cstdint>
#include <string_view>

#include "rocket_league/wire/tables.hpp"

namespace runback::rocket_league {

enum class Role : std::uint8_t {
  other,
  game,
  team,
  participant,
  ball,
  pad,
  item,
  camera,
  // A car and its parts, which send Controls and CarSignals.
  car,
  boost,
  jump,
  double_jump,
  dodge,
};

Role role_of(const wire::ClassRow& actor_class);

/// Only attributes whose kind does not already say what they are need a topic.
enum class Topic : std::uint8_t {
  ignored,
  // Cars and their parts
  throttle,
  steer,
  handbrake,
  active_counter,
  driver,
  vehicle,
  dodge_torque,
  flip_resets,
  unlimited_jumps,
  boost_amount,
  boost_with_grants,
  unlimited_boost,
  no_boost,
  recharge_rate,
  recharge_delay,
  recharge_on_ground_only,
  boost_strength,
  // Balls
  hit_team,
  ball_index,
  ball_scale,
  ball_physics,
  // Participants
  player_name,
  account,
  bot,
  history_valid,
  team,
  goals,
  assists,
  saves,
  shots,
  damage,
  points,
  ball_cam,
  camera_owner,
  // The game and its teams
  clock,
  overtime,
  state_name,
  state_index,
  score,
  forfeit,
  winner,
  game,
  guid,
  playlist,
};

Topic topic_of(std::string_view attribute);

}  // namespace runback::rocket_league
