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

/// The cubic Hermite curve from one value to another, with these rates of change at its ends.
class Cubic {
 public:
  RUNBACK_INLINE Cubic(Float4 from, Float4 to, Float4 first_rate, Float4 last_rate, float duration)
      : start_(from),
        linear_(first_rate * duration),
        cubic_(linear_ + last_rate * duration - 2.0F * (to - from)),
        square_(to - from - linear_ - cubic_) {}

  RUNBACK_INLINE Float4 at(Float4 share) const {
    return start_ + share * (linear_ + share * (square_ + share * cubic_));
  }

 private:
  Float4 start_, linear_, cubic_, square_;
};

/// A cubic for the location, and a straight line for the velocity.
class MovementCurve {
 public:
  RUNBACK_INLINE MovementCurve(const MovementLanes& from, const MovementLanes& to, float duration)
      : location_(from.location, to.location, from.velocity, to.velocity, duration),
        velocity_(from.velocity),
        change_(to.velocity - from.velocity) {}

  /// All lanes have the same share of the duration.
  RUNBACK_INLINE MovementLanes at(Float4 share) const {
    return {location_.at(share), velocity_ + change_ * share};
  }

 private:
  Cubic location_;
  Float4 velocity_, change_;
};

/// On the quaternion's components, a cubic needs no trigonometry.
RUNBACK_INLINE BodyLanes along_curve(const BodyLanes& start, const BodyLanes& end, float duration,
                                     float elapsed) {
  const Float4 share = four_times(elapsed / duration);
  const auto [location, velocity] =
      MovementCurve(start.movement(), end.movement(), duration).at(share);
  const float sign = nearer_sign(end.rotation, start.rotation);
  const Cubic rotation(start.rotation, end.rotation * sign, turning(start), turning(end) * sign,
                       duration / 2);
  return {location, normalised(rotation.at(share)), velocity,
          start.angular_velocity + (end.angular_velocity - start.angular_velocity) * share};
}

}  // namespace runback
