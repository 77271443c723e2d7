// How well off a team is, by the danger model: its chance of scoring less the opponents'.
#pragma once

#include "rocket_league/danger/danger.hpp"
#include "rocket_league/engine/playback.hpp"

namespace runback::practice {

/// Reads the field from the side of one seat. Only the constructor allocates.
class FieldReader {
 public:
  FieldReader() { state_.cars.reserve(limits::practice_cars); }

  void look(const Playback& playback, const Observation& seen);
  void look_at_recording(const Playback& playback, Tick tick);

  /// From -1 to 1.
  float advantage_of(int team) const;
  /// How many seconds sooner than the opponents the team can be at the ball.
  float head_start_of(int team) const;

 private:
  rocket_league::FieldState state_;
};

}  // namespace runback::practice
