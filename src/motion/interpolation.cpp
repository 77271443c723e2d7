#include "motion/interpolation.hpp"

#include <algorithm>
#include <cmath>

#include "motion/geometry.hpp"

namespace runback {
namespace {

// Beyond this the velocities at the ends say little about the middle, and a cubic swings wide.
constexpr float longest_curve = 0.5F;
constexpr float longest_coast = 0.25F;
constexpr float resting_speed = 15;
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

Quat rate_of_change(Quat rotation, Vec3 angular_velocity) {
  return Quat(0, 0.5F * angular_velocity) * rotation;
}

/// q and -q are the same orientation; the one nearer to `from` takes the short way round.
Quat nearer_sign(Quat to, Quat from) {
  return to * std::copysign(1.0F, glm::dot(from, to));
}

/// Cubic Hermite curves for the pose. On the quaternion's components this needs no trigonometry.
RigidBody along_curve(const RigidBody& from, const RigidBody& to, float duration, float share) {
  const float rest = 1 - share;
  const float to_weight = share * share * (3 - 2 * share);
  const float from_slope = duration * share * rest * rest;
  const float to_slope = -duration * share * share * rest;

  const Quat end = nearer_sign(to.rotation, from.rotation);
  const Quat rotation = from.rotation * (1 - to_weight) + end * to_weight +
                        rate_of_change(from.rotation, from.angular_velocity * from_slope) +
                        rate_of_change(end, to.angular_velocity * to_slope);
  return {from.location + (to.location - from.location) * to_weight + from.velocity * from_slope +
              to.velocity * to_slope,
          glm::normalize(rotation), from.velocity * rest + to.velocity * share,
          from.angular_velocity * rest + to.angular_velocity * share};
}

RigidBody along_line(const RigidBody& from, const RigidBody& to, float share) {
  return {
      glm::mix(from.location, to.location, share),
      glm::normalize(from.rotation * (1 - share) + nearer_sign(to.rotation, from.rotation) * share),
      glm::mix(from.velocity, to.velocity, share),
      glm::mix(from.angular_velocity, to.angular_velocity, share)};
}

/// Two straight legs that meet at the moment of impact.
RigidBody across_impact(const RigidBody& from, const RigidBody& to, float duration, float elapsed) {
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

RigidBody interpolate(const RigidBody& from, const RigidBody& to, float duration, float elapsed,
                      BodyKind kind) {
  if (elapsed <= 0) return from;
  if (elapsed >= duration) return to;
  if (is_teleport(from, to, duration)) return extrapolate(from, elapsed);
  if (duration > longest_curve) {
    // A body at rest gets no records, so it started to move only just before the next one.
    return is_resting(from) ? from : along_line(from, to, elapsed / duration);
  }
  if (kind == BodyKind::ball &&
      length_squared(unexplained_impulse(from, to, duration)) > square(smallest_impact)) {
    return across_impact(from, to, duration, elapsed);
  }
  return along_curve(from, to, duration, elapsed / duration);
}

RigidBody extrapolate(const RigidBody& from, float elapsed) {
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

Vec3 unexplained_impulse(const RigidBody& from, const RigidBody& to, float duration) {
  Vec3 change = to.velocity - from.velocity;
  change.z -= std::clamp(change.z, -gravity * duration, 0.0F);
  return change;
}

}  // namespace runback
