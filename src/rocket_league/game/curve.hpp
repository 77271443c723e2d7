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

/// A vector of the world in the axes of a body with this orientation.
RUNBACK_INLINE Float4 in_own_axes(Float4 vector, Float4 rotation) {
  const Float4 across = cross(vector, rotation);
  return vector + (across * rotation[3] + cross(across, rotation)) * 2.0F;
}

/// The turn from one orientation to the other in world axes, as long as its angle.
RUNBACK_INLINE Float4 turn_between(Float4 from, Float4 to) {
  const Float4 axis = (to * from[3] - from * to[3] + cross(from, to)) * (2 * nearer_sign(to, from));
  // The series of the arcsine, which is ample for what a body turns between two records.
  const float sine_squared = dot(axis, axis) / 4;
  return axis * (1 + sine_squared * (1.0F / 6 + sine_squared * (0.075F + sine_squared * 0.06F)));
}

/// Twice the derivative of the body's quaternion: the product of its spin and that.
RUNBACK_INLINE Float4 turning(const BodyLanes& body) {
  const Float4 q = body.rotation;
  const Float4 spin = body.angular_velocity;
  return Float4{q[3], q[2], q[1], q[0]} * (Float4{1, -1, 1, -1} * spin[0]) +
         Float4{q[2], q[3], q[0], q[1]} * (Float4{1, 1, -1, -1} * spin[1]) +
         Float4{q[1], q[0], q[3], q[2]} * (Float4{-1, 1, 1, -1} * spin[2]);
}

/// The weights of a cubic Hermite curve, for a time in each lane.
struct CurveWeights {
  RUNBACK_INLINE static CurveWeights at(Float4 elapsed, float duration) {
    const Float4 share = elapsed / duration;
    const Float4 rest = 1.0F - share;
    return {share, share * share * (3.0F - 2.0F * share), duration * share * rest * rest,
            -(duration * share * share * rest)};
  }

  RUNBACK_INLINE CurveWeights of_lane(int lane) const {
    return {four_times(share[lane]), four_times(to[lane]), four_times(from_slope[lane]),
            four_times(to_slope[lane])};
  }

  Float4 share, to, from_slope, to_slope;
};

/// The weights are those of one time.
RUNBACK_INLINE MovementLanes along_curve(const MovementLanes& start, const MovementLanes& end,
                                         const CurveWeights& weights) {
  return {start.location + (end.location - start.location) * weights.to +
              start.velocity * weights.from_slope + end.velocity * weights.to_slope,
          start.velocity * (1.0F - weights.share) + end.velocity * weights.share};
}

/// On the quaternion's components, the same curve needs no trigonometry.
RUNBACK_INLINE BodyLanes along_curve(const BodyLanes& start, const BodyLanes& end, float duration,
                                     float elapsed) {
  const CurveWeights weights = CurveWeights::at(four_times(elapsed), duration);
  const auto [location, velocity] = along_curve(start.movement(), end.movement(), weights);
  const Float4 start_part =
      start.rotation * (1.0F - weights.to) + turning(start) * (weights.from_slope / 2.0F);
  const Float4 end_part = end.rotation * weights.to + turning(end) * (weights.to_slope / 2.0F);
  return {location, normalised(start_part + end_part * nearer_sign(end.rotation, start.rotation)),
          velocity,
          start.angular_velocity * (1.0F - weights.share) + end.angular_velocity * weights.share};
}

}  // namespace runback
