// The game's rules that both reading a match and playing a scenario rely on.
#pragma once

#include <optional>

namespace runback {

/// The game's physics steps at this rate.
constexpr int ticks_per_second = 120;
constexpr float tick_seconds = 1.0F / ticks_per_second;

constexpr const char* team_name(int team) {
  return team == 0 ? "blue" : "orange";
}

// How long a pad stays away.
constexpr float small_pad_seconds = 4;
constexpr float big_pad_seconds = 10;

constexpr float pad_seconds(std::optional<bool> big) {
  return big == true ? big_pad_seconds : small_pad_seconds;
}

constexpr float kickoff_boost = 100.0F / 3;
constexpr float boost_per_second = 100.0F / 3;

/// What a jump or a double jump adds to a car's velocity at once, towards its roof.
constexpr float jump_speed = 875.0F / 3;
/// What holding the button then adds, in uu/s².
constexpr float jump_lift = 4'375.0F / 3;
/// How long a flip turns a car.
constexpr float flip_seconds = 0.65F;
/// Holding the jump button lifts a car for this long.
constexpr float longest_jump_seconds = 0.2F;
/// From the end of a jump until its flip is lost.
constexpr float flip_window_seconds = 1.25F;

}  // namespace runback
