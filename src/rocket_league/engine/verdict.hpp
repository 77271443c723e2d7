// How an attempt ended. docs/practice.md has the rules in words.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "rocket_league/engine/tick.hpp"

namespace runback::practice {

enum class Outcome : std::uint8_t {
  goal,
  conceded,
  timeout,
  demolished,
  saved,
  won,
  lost,
  touched
};

inline constexpr std::array<std::string_view, 8> outcome_names{
    "goal", "conceded", "timeout", "demolished", "saved", "won", "lost", "touched"};

inline std::string_view name_of(Outcome outcome) {
  return outcome_names[static_cast<std::size_t>(outcome)];
}

/// A touch by the player.
struct Hit {
  Tick tick = 0;
  Vec3 ball_velocity{0};
};

/// When the player's car was nearest to the ball.
struct Approach {
  float gap = 0;  ///< between the car and the ball's surface
  Vec3 ball{0};   ///< from the car: along its way, to the right, and up
  float car_speed = 0;
};

struct Verdict {
  Outcome outcome = Outcome::timeout;
  std::optional<Tick> first_touch{};
  /// The last touch that counts. One that only sets the play up does not.
  std::optional<Hit> hit{};
  std::optional<Approach> nearest{};  ///< since a touch would count
  bool opponents_have_it = false;
  /// By how much the team's advantage lies above what the drill asks for.
  float surplus = 0;

  /// A goal in which the player had no part is none.
  bool is_success() const {
    using enum Outcome;
    return hit && (outcome == goal || outcome == saved || outcome == won || outcome == touched);
  }
};

}  // namespace runback::practice
