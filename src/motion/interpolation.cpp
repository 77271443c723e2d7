#include "motion/interpolation.hpp"

#include <algorithm>
#include <cmath>

#include "core/intrinsics.hpp"
#include "motion/geometry.hpp"

namespace runback {
namespace {

// Beyond this the velocities at the ends say little about the middle, and a cubic swings wide.
constexpr float longest_curve = 0.5F;
constexpr float longest_coast = 0.25F;
constexpr float smallest_impact = 100;  // uu/s

bool is_resting(const RigidBody& body) {
  return length_squared(body.velocity) < square(resting_speed);
}

/// No speed explains the distance: a kickoff reset, or Rumble's swap.
bool is_teleport(const RigidBody& from, const RigidBody& to, float duration) {
  constexpr float fastest = 6'000;
  constexpr float timing_slack = 0.05F;
  return length_squared(to.location - from.location) > square(fastest * (duration + timing_slack));
}

bool has_impact(const RigidBody& from, const RigidBody& to, float duration, BodyKind kind) {
  const float smallest = kind == BodyKind::struck_ball ? 1 : smallest_impact;
  return length_squared(unexplained_impulse(from, to, duration)) > square(smallest);
}

Float4 lanes_of(Quat q) {
  return Float4{q.x, q.y, q.z, q.w};
}

float dot(Float4 a, Float4 b) {
  const Float4 products = a * b;
  return (products[0] + products[2]) + (products[1] + products[3]);
}

Quat normalised(Float4 q) {
  q = q / std::sqrt(dot(q, q));
  return {q[3], q[0], q[1], q[2]};
}

/// Twice the quaternion's derivative: the product of the spin and q.
Float4 turning(Float4 q, const Vec3& spin) {
  return Float4{q[3], q[2], q[1], q[0]} * (Float4{1, -1, 1, -1} * spin.x) +
         Float4{q[2], q[3], q[0], q[1]} * (Float4{1, 1, -1, -1} * spin.y) +
         Float4{q[1], q[0], q[3], q[2]} * (Float4{-1, 1, 1, -1} * spin.z);
}

/// q and -q are the same orientation; the one nearer to `from` takes the short way round.
float nearer_sign(Float4 to, Float4 from) {
  return std::copysign(1.0F, dot(from, to));
}

/// Cubic Hermite curves for the pose. On the quaternion's components this needs no trigonometry.
void along_curve(const RigidBody& from, const RigidBody& to, float duration, float share,
                 RigidBody& result) {
  const float rest = 1 - share;
  const float to_weight = share * share * (3 - 2 * share);
  const float from_slope = duration * share * rest * rest;
  const float to_slope = -duration * share * share * rest;

  const Float4 start = lanes_of(from.rotation);
  const Float4 end = lanes_of(to.rotation);
  const Float4 start_part =
      start * (1 - to_weight) + turning(start, from.angular_velocity) * (from_slope / 2);
  const Float4 end_part = end * to_weight + turning(end, to.angular_velocity) * (to_slope / 2);
  result.rotation = normalised(start_part + end_part * nearer_sign(end, start));
  result.location = from.location + (to.location - from.location) * to_weight +
                    from.velocity * from_slope + to.velocity * to_slope;
  result.velocity = from.velocity * rest + to.velocity * share;
  result.angular_velocity = from.angular_velocity * rest + to.angular_velocity * share;
}

RUNBACK_NOINLINE RigidBody along_line(const RigidBody& from, const RigidBody& to, float share) {
  const Float4 start = lanes_of(from.rotation);
  const Float4 end = lanes_of(to.rotation);
  return {glm::mix(from.location, to.location, share),
          normalised(start * (1 - share) + end * (share * nearer_sign(end, start))),
          glm::mix(from.velocity, to.velocity, share),
          glm::mix(from.angular_velocity, to.angular_velocity, share)};
}

/// Two straight legs that meet at the moment of impact.
RUNBACK_NOINLINE RigidBody across_impact(const RigidBody& from, const RigidBody& to, float duration,
                                         float elapsed) {
  const Vec3 jump = from.velocity - to.velocity;
  const Vec3 lead = to.location - from.location - to.velocity * duration;
  const float impact = std::clamp(glm::dot(lead, jump) / length_squared(jump), 0.0F, duration);
  const float share = elapsed / duration;

  RigidBody body = elapsed <= impact ? from : to;
  body.rotation = along_line(from, to, share).rotation;
  // What the legs miss the next record by is spread over the gap.
  body.location = from.location + to.velocity * elapsed + jump * std::min(elapsed, impact) +
                  (lead - jump * impact) * share;
  return body;
}

}  // namespace

RUNBACK_FLATTEN void interpolate(const RigidBody& from, const RigidBody& to, float duration,
                                 float elapsed, BodyKind kind, RigidBody& result) {
  if (elapsed <= 0 || elapsed >= duration) {
    result = elapsed <= 0 ? from : to;
  } else if (is_teleport(from, to, duration)) {
    result = extrapolate(from, elapsed);
  } else if (duration > longest_curve) {
    // A body at rest gets no records, so it started to move only just before the next one.
    result = is_resting(from) ? from : along_line(from, to, elapsed / duration);
  } else if (kind != BodyKind::car && has_impact(from, to, duration, kind)) {
    result = across_impact(from, to, duration, elapsed);
  } else {
    along_curve(from, to, duration, elapsed / duration, result);
  }
}

RUNBACK_NOINLINE RigidBody extrapolate(const RigidBody& from, float elapsed) {
  if (is_resting(from)) return from;
  const float coast = std::min(elapsed, longest_coast);
  RigidBody body = from;
  body.location += from.velocity * coast;
  const float spin = glm::length(from.angular_velocity);
  if (spin > 0) {
    body.rotation = glm::angleAxis(spin * coast, from.angular_velocity / spin) * from.rotation;
  }
  return body;
}

}  // namespace runback
