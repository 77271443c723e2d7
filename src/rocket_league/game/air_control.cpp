#include "rocket_league/game/air_control.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace runback {
namespace {

// acceleration = strength * input - damping * spin * (1 - eased * |input|)
constexpr Vec3 strength{38.34F, 12.46F, 9.11F};
constexpr Vec3 damping{4.79F, 2.876F, 1.917F};
constexpr Vec3 eased{0, 1, 1};
constexpr Vec3 input_sign{-1, -1, 1};

}  // namespace

Vec3 air_inputs_for(Vec3 spin, Vec3 acceleration, bool stays_at_limit) {
  Vec3 effort = acceleration + damping * spin;
  const Vec3 help = eased * damping * spin;
  if (stays_at_limit) {
    // Any further effort along the spin is cut off by the limit.
    float spare = std::numeric_limits<float>::max();
    for (int axis = 0; axis < 3; ++axis) {
      const float room =
          strength[axis] + std::abs(help[axis]) - effort[axis] * std::copysign(1.0F, spin[axis]);
      spare = std::min(spare, room / std::max(std::abs(spin[axis]), 0.01F));
    }
    effort += spin * std::max(0.0F, spare);
  }
  const Vec3 full = glm::max(strength + help * glm::sign(effort), Vec3{2});
  return input_sign * effort / full;
}

// A flip holds the spin at its limit, which takes away a share of it on every axis. That share
// shows on an axis whose torque is known, and then gives the torques on the others.
Vec3 flip_inputs_for(Vec3 spin, Vec3 acceleration, Vec3 torque, bool ends_at_limit) {
  constexpr float weakest = 25;
  const bool rolls = std::abs(torque.x) > weakest;
  const bool pitches = std::abs(torque.y) > weakest;
  const float against = std::copysign(1.0F, torque.y);
  const bool keeps_pitching = pitches && ends_at_limit && spin.y * against > 0.9F * fastest_spin;
  if (!rolls && !keeps_pitching) {
    const Vec3 free = air_inputs_for(spin, acceleration, false);
    return {free.x, pitches ? against : 0, free.z};
  }

  const int known = rolls ? 0 : 1;
  const float sign = std::copysign(1.0F, torque[known]);
  const float share = std::max(0.0F, sign * (torque[known] - acceleration[known])) /
                      std::max(sign * spin[known], 0.5F);
  const Vec3 applied = acceleration + share * spin;
  const float cancel = rolls && pitches ? std::min(1 - applied.y / torque.y, 1.0F) : 0;
  const Vec3 others = input_sign * (applied - torque) / strength;
  constexpr float least_cancel = 0.1F;
  return {rolls ? 0 : others.x, cancel > least_cancel ? against * cancel : 0, others.z};
}

}  // namespace runback
