// The one way in which runback estimates a body between its records.
#pragma once

#include <algorithm>
#include <cstdint>

#include "rocket_league/game/curve.hpp"
#include "rocket_league/game/geometry.hpp"

namespace runback {

/// A ball's velocity jumps at a bounce or touch and must not be blended across it. A car's changes
/// all the time, and blending predicts it best. A struck ball is known to be touched in this gap.
enum class BodyKind : std::uint8_t { ball, struck_ball, car };

/// The change of a ball's velocity that gravity does not explain, whether it flies or rolls.
inline Vec3 unexplained_impulse(const RigidBody& from, const RigidBody& to, float duration) {
  Vec3 change = to.velocity - from.velocity;
  change.z -= std::clamp(change.z, -gravity * duration, 0.0F);
  return change;
}

/// The time between two known states of a body.
class Stretch {
 public:
  RUNBACK_INLINE Stretch(const BodyLanes& from, const BodyLanes& to, float duration, BodyKind kind)
      : from_(from),
        to_(to),
        duration_(duration),
        is_smooth_(duration <= longest_curve && !is_teleport() && !has_impact(kind)) {}

  /// The state `elapsed` seconds into it: exactly `from` and `to` at the two ends.
  RUNBACK_INLINE BodyLanes at(float elapsed) const {
    if (is_smooth_ && elapsed > 0 && elapsed < duration_) [[likely]]
      return along_curve(from_, to_, duration_, elapsed);
    // On a copy, so that this one can stay in registers.
    return lanes_of(Stretch(*this).off_curve(elapsed));
  }

 private:
  // Beyond this the velocities at the ends say little about the middle, and a cubic swings wide.
  static constexpr float longest_curve = 0.5F;

  /// No speed explains the distance: a kickoff reset, or Rumble's swap.
  RUNBACK_INLINE bool is_teleport() const {
    constexpr float fastest = 6'000;
    constexpr float timing_slack = 0.05F;
    const Float4 way = to_.location - from_.location;
    const Float4 squares = way * way;
    return squares[0] + squares[1] + squares[2] > square(fastest * (duration_ + timing_slack));
  }

  RUNBACK_INLINE bool has_impact(BodyKind kind) const {
    const float smallest = kind == BodyKind::struck_ball ? 1 : 100;  // uu/s
    return kind != BodyKind::car &&
           length_squared(unexplained_impulse(body_of(from_), body_of(to_), duration_)) >
               square(smallest);
  }

  RigidBody off_curve(float elapsed) const;

  BodyLanes from_;
  BodyLanes to_;
  float duration_;
  bool is_smooth_;
};

inline RigidBody interpolate(const RigidBody& from, const RigidBody& to, float duration,
                             float elapsed, BodyKind kind) {
  return body_of(Stretch(lanes_of(from), lanes_of(to), duration, kind).at(elapsed));
}

/// The state `elapsed` seconds after the last record: it coasts for a moment, then holds.
RigidBody extrapolate(const RigidBody& from, float elapsed);

}  // namespace runback
