// A body between two states of which only the times are known, and those roughly. See steps.hpp
// for states whose ticks are known.
#pragma once

#include <algorithm>
#include <cstdint>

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
        kind_(kind),
        is_smooth_(duration <= longest_curve && !is_teleport() && !has_impact(kind)) {}

  /// The state `elapsed` seconds into it: exactly `from` and `to` at the two ends.
  RUNBACK_INLINE BodyLanes at(float elapsed) const {
    if (is_smooth_ && elapsed > 0 && elapsed < duration_) [[likely]]
      return above_floor(along_curve(from_, to_, duration_, elapsed));
    // On a copy, so that this one can stay in registers.
    return above_floor(lanes_of(Stretch(*this).off_curve(elapsed)));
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

  RUNBACK_INLINE BodyLanes above_floor(BodyLanes body) const {
    const float lowest = std::min({lowest_height(kind_), from_.location[2], to_.location[2]});
    if (body.location[2] < lowest) [[unlikely]]
      body.location[2] = lowest;
    return body;
  }

  RigidBody off_curve(float elapsed) const;

  BodyLanes from_;
  BodyLanes to_;
  float duration_;
  BodyKind kind_;
  bool is_smooth_;
};

inline RigidBody interpolate(const RigidBody& from, const RigidBody& to, float duration,
                             float elapsed, BodyKind kind) {
  return body_of(Stretch(lanes_of(from), lanes_of(to), duration, kind).at(elapsed));
}

/// The state `elapsed` seconds after the last record: it coasts for a moment, but not through the
/// floor, and is then held, without velocity. `fall` is its acceleration downwards.
RigidBody extrapolate(const RigidBody& from, float elapsed, BodyKind kind = BodyKind::car,
                      float fall = 0);

}  // namespace runback
