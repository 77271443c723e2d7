#include "rocket_league/game/air_control.hpp"

#include <algorithm>
#include <cmath>

namespace runback {

// A flip holds the spin at its limit, which takes away a share of it on every axis. That share
// shows on an axis whose torque is known, and then gives the torques on the others.
Float4 flip_inputs_for(Float4 spin, Float4 acceleration, Vec3 torque, bool ends_at_limit) {
  constexpr float weakest = 25;
  const bool rolls = std::abs(torque.x) > weakest;
  const bool pitches = std::abs(torque.y) > weakest;
  const float against = std::copysign(1.0F, torque.y);
  const bool keeps_pitching = pitches && ends_at_limit && spin[1] * against > 0.9F * fastest_spin;
  if (!rolls && !keeps_pitching) {
    const Float4 free = air_inputs_for(spin, acceleration, false);
    return Float4{free[0], pitches ? against : 0, free[2], 0};
  }

  const int known = rolls ? 0 : 1;
  const float sign = std::copysign(1.0F, torque[known]);
  const float share = std::max(0.0F, sign * (torque[known] - acceleration[known])) /
                      std::max(sign * spin[known], 0.5F);
  const Float4 applied = acceleration + share * spin;
  const float cancel = rolls && pitches ? std::min(1 - applied[1] / torque.y, 1.0F) : 0;
  const Float4 others = air::input_sign * (applied - lanes_of(torque)) / air::strength;
  constexpr float least_cancel = 0.1F;
  return Float4{rolls ? 0 : others[0], cancel > least_cancel ? against * cancel : 0, others[2], 0};
}

}  // namespace runback
