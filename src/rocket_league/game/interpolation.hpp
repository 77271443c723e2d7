// A body between two states of which only the times are known, and those roughly. See steps.hpp
// for states whose ticks are known.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "rocket_league/game/curve.hpp"
#include "rocket_league/game/geometry.hpp"

namespace runback {

/// A ball's velocity jumps at a bounce or touch and must not be blended across it. A car's changes
/// all the time, and blending predicts it best. A struck ball is known to be touched in this gap.
enum class BodyKind : std::uint8_t { ball, struck_ball, car };

/// No body's centre comes nearer to the floor than this, even in a hard landing, unless it is
/// small.
constexpr float lowest_height(BodyKind kind) {
  return kind == BodyKind::car ? 10 : 80;
}

/// The change of a ball's velocity that gravity does not explain, whether it flies or rolls.
inline Vec3 unexplained_impulse(const Movement& from, const Movement& to, float duration) {
  Vec3 change = to.velocity - from.velocity;
  change.z -= std::clamp(change.z, -gravity * duration, 0.0F);
  return change;
}

/// Keeps a body that is between two states out of the floor, as a lower limit to its location.
RUNBACK_INLINE Float4 floor_between(Float4 from, Float4 to, BodyKind kind) {
  constexpr float anywhere = std::numeric_limits<float>::lowest();
  return lesser(lesser(from, to), Float4{anywhere, anywhere, lowest_height(kind), anywhere});
}

/// Beyond this the velocities at the ends say little about the middle, and a cubic swings wide.
constexpr float longest_curve = 0.5F;

/// No speed explains the distance: a kickoff reset, or Rumble's swap.
RUNBACK_INLINE bool is_teleport(Float4 from, Float4 to, float duration) {
  constexpr float fastest = 6'000;
  constexpr float timing_slack = 0.05F;
  return length_squared(to - from) > square(fastest * (duration + timing_slack));
}

/// Whether a body goes from one state to the other along a curve.
RUNBACK_INLINE bool is_smooth(const MovementLanes& from, const MovementLanes& to, float duration,
                              BodyKind kind) {
  if (duration > longest_curve || is_teleport(from.location, to.location, duration)) return false;
  if (kind == BodyKind::car) return true;
  const float smallest_impact = kind == BodyKind::struck_ball ? 1 : 100;  // uu/s
  return length_squared(unexplained_impulse(movement_of(from), movement_of(to), duration)) <=
         square(smallest_impact);
}

/// The state `elapsed` seconds after `from`: exactly `from` and `to` at the two ends.
RigidBody interpolate(const RigidBody& from, const RigidBody& to, float duration, float elapsed,
                      BodyKind kind);

/// The state `elapsed` seconds after the last record: it coasts for a moment, but not through the
/// floor, and is then held, without velocity. `fall` is its acceleration downwards.
RigidBody extrapolate(const RigidBody& from, float elapsed, BodyKind kind = BodyKind::car,
                      float fall = 0);

}  // namespace runback
