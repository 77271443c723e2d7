// The one way in which runback estimates a body between its records.
#pragma once

#include <algorithm>
#include <cstdint>

#include "motion/geometry.hpp"

namespace runback {

/// A ball's velocity jumps at a bounce or touch and must not be blended across it. A car's changes
/// all the time, and blending predicts it best. A struck ball is known to be touched in this gap.
enum class BodyKind : std::uint8_t { ball, struck_ball, car };

/// The state `elapsed` seconds after `from`, given that `to` follows it by `duration`. Gives
/// exactly `from` and `to` at the two ends. Hot loops use the form that writes in place.
void interpolate(const RigidBody& from, const RigidBody& to, float duration, float elapsed,
                 BodyKind kind, RigidBody& result);

inline RigidBody interpolate(const RigidBody& from, const RigidBody& to, float duration,
                             float elapsed, BodyKind kind) {
  RigidBody result;
  interpolate(from, to, duration, elapsed, kind, result);
  return result;
}

/// The state `elapsed` seconds after the last record: it coasts for a moment, then holds.
RigidBody extrapolate(const RigidBody& from, float elapsed);

/// The change of a ball's velocity that gravity does not explain, whether it flies or rolls.
inline Vec3 unexplained_impulse(const RigidBody& from, const RigidBody& to, float duration) {
  Vec3 change = to.velocity - from.velocity;
  change.z -= std::clamp(change.z, -gravity * duration, 0.0F);
  return change;
}

}  // namespace runback
