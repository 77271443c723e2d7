// How pitch, yaw and roll turn a car in the air, solved for those inputs. All vectors are in the
// car's own axes, so that x is roll, y is pitch and z is yaw.
#pragma once

#include <algorithm>
#include <cmath>

#include "rocket_league/game/body_lanes.hpp"
#include "rocket_league/game/geometry.hpp"

namespace runback {

constexpr float fastest_spin = 5.5F;  // rad/s

inline bool is_at_limit(Float4 spin) {
  return length_squared(spin) > square(0.995F * fastest_spin);
}

/// The torque of a flip in this direction, in rad/s².
inline Vec3 flip_torque(float forward, float right) {
  return {-260 * right, 224 * forward, 0};
}

namespace air {
// acceleration = strength * input - damping * spin * (1 - eased * |input|)
constexpr Float4 strength{38.34F, 12.46F, 9.11F, 1};
constexpr Float4 damping{4.79F, 2.876F, 1.917F, 0};
constexpr Float4 eased{0, 1, 1, 0};
constexpr Float4 input_sign{-1, -1, 1, 0};
}  // namespace air

/// The roll, pitch and yaw that give this acceleration at this spin. They are not clamped, so a
/// value far beyond 1 shows that something else turned the car.
///
/// At the fastest spin, many inputs give the same result. Drivers mostly hold a stick to its end,
/// so with `stays_at_limit` the strongest of them is chosen.
RUNBACK_INLINE Float4 air_inputs_for(Float4 spin, Float4 acceleration, bool stays_at_limit) {
  using namespace air;
  Float4 effort = acceleration + damping * spin;
  const Float4 help = eased * damping * spin;
  if (stays_at_limit) {
    // Any further effort along the spin is cut off by the limit.
    const Float4 room = strength + magnitudes(help) - times_signs(effort, spin);
    const Float4 spare = room / greater(magnitudes(spin), four_times(0.01F));
    effort += spin * std::max(0.0F, std::min({spare[0], spare[1], spare[2]}));
  }
  return input_sign * effort / greater(strength + times_signs(help, effort), four_times(2));
}

/// The same during a flip with this torque. Pitch can then only cancel the flip.
Float4 flip_inputs_for(Float4 spin, Float4 acceleration, Vec3 torque, bool ends_at_limit);

}  // namespace runback
