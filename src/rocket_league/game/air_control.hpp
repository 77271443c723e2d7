// How pitch, yaw and roll turn a car in the air, solved for those inputs. All vectors are in the
// car's own axes, so that x is roll, y is pitch and z is yaw.
#pragma once

#include "rocket_league/game/geometry.hpp"

namespace runback {

constexpr float fastest_spin = 5.5F;  // rad/s

inline bool is_at_limit(Vec3 spin) {
  return length_squared(spin) > square(0.995F * fastest_spin);
}

/// The torque of a flip in this direction, in rad/s².
inline Vec3 flip_torque(float forward, float right) {
  return {-260 * right, 224 * forward, 0};
}

/// The roll, pitch and yaw that give this acceleration at this spin. They are not clamped, so a
/// value far beyond 1 shows that something else turned the car.
///
/// At the fastest spin, many inputs give the same result. Drivers mostly hold a stick to its end,
/// so with `stays_at_limit` the strongest of them is chosen.
Vec3 air_inputs_for(Vec3 spin, Vec3 acceleration, bool stays_at_limit);

/// The same during a flip with this torque. Pitch can then only cancel the flip.
Vec3 flip_inputs_for(Vec3 spin, Vec3 acceleration, Vec3 torque, bool ends_at_limit);

}  // namespace runback
