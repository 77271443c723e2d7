// The path of a body to which nothing sudden happens. Inline, as half of a match's states lie on
// it.
#pragma once

#include <cmath>

#include "rocket_league/game/body_lanes.hpp"

namespace runback {

RUNBACK_INLINE float dot(Float4 a, Float4 b) {
  const Float4 products = a * b;
  const Float4 pairs = products + Float4{products[2], products[3], products[2], products[3]};
  return pairs[0] + pairs[1];
}

RUNBACK_INLINE Float4 normalised(Float4 q) {
  return q / std::sqrt(dot(q, q));
}

/// q and -q are the same orientation; the one nearer to `from` takes the short way round.
RUNBACK_INLINE float nearer_sign(Float4 to, Float4 from) {
  return std::copysign(1.0F, dot(from, to));
}

/// Twice the derivative of the body's quaternion: the product of its spin and that.
RUNBACK_INLINE Float4 turning(const BodyLanes& body) {
  const Float4 q = body.rotation;
  const Float4 spin = body.angular_velocity;
  return Float4{q[3], q[2], q[1], q[0]} * (Float4{1, -1, 1, -1} * spin[0]) +
         Float4{q[2], q[3], q[0], q[1]} * (Float4{1, 1, -1, -1} * spin[1]) +
         Float4{q[1], q[0], q[3], q[2]} * (Float4{-1, 1, 1, -1} * spin[2]);
}

/// Cubic Hermite curves for the pose. On the quaternion's components this needs no trigonometry.
RUNBACK_INLINE BodyLanes along_curve(const BodyLanes& start, const BodyLanes& end, float duration,
                                     float elapsed) {
  const Float4 share = four_times(elapsed / duration);
  const Float4 rest = 1.0F - share;
  const Float4 to_weight = share * share * (3.0F - 2.0F * share);
  const Float4 from_slope = duration * share * rest * rest;
  const Float4 to_slope = -(duration * share * share * rest);

  const Float4 start_part =
      start.rotation * (1.0F - to_weight) + turning(start) * (from_slope / 2.0F);
  const Float4 end_part = end.rotation * to_weight + turning(end) * (to_slope / 2.0F);
  return {start.location + (end.location - start.location) * to_weight +
              start.velocity * from_slope + end.velocity * to_slope,
          normalised(start_part + end_part * nearer_sign(end.rotation, start.rotation)),
          start.velocity * rest + end.velocity * share,
          start.angular_velocity * rest + end.angular_velocity * share};
}

}  // namespace runback
