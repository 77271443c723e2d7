// Small changes from one attempt to the next, so that a player learns the play and not the timing.
#pragma once

#include <cstdint>
#include <optional>

#include "rocket_league/engine/playback.hpp"

namespace runback::practice {

struct Variation {
  /// From this tick on the ball flies by itself, with this much added to its velocity.
  struct BallChange {
    Tick tick = 0;
    Vec3 velocity{0};
  };

  RigidBody applied_to(RigidBody car) const;

  Tick start = 0;
  bool mirror = false;
  // Of the player's car.
  Vec3 shift{0};
  float turn = 0;  ///< radians about the vertical
  float boost = 0;
  std::optional<BallChange> ball{};
};

/// The same for the same arguments, on every system. `amount` goes from 0 to 1, and the recording
/// would drive the ball until `ball_free_at`.
Variation draw_variation(const Playback& playback, Seat seat, Tick start, Tick ball_free_at,
                         float amount, std::uint32_t seed);

}  // namespace runback::practice
