#include "rocket_league/game/interpolation.hpp"

#include <algorithm>
#include <cmath>

#include "rocket_league/game/rules.hpp"

namespace runback {
namespace {

constexpr float longest_coast = 0.25F;

RigidBody held(const RigidBody& body) {
  return {body.location, body.rotation};
}

RigidBody along_line(const RigidBody& from, const RigidBody& to, float share) {
  const Float4 start = lanes_of(from.rotation);
  const Float4 end = lanes_of(to.rotation);
  const Float4 q = normalised(start * (1 - share) + end * (share * nearer_sign(end, start)));
  return {glm::mix(from.location, to.location, share), Quat{q[3], q[0], q[1], q[2]},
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

RigidBody off_curve(const RigidBody& from, const RigidBody& to, float duration, float elapsed,
                    BodyKind kind) {
  if (is_teleport(lanes_of(from.location), lanes_of(to.location), duration))
    return extrapolate(from, elapsed, kind);
  if (duration <= longest_curve) return across_impact(from, to, duration, elapsed);
  // A body at rest gets no records, so it started to move only just before the next one.
  return is_resting(from) ? held(from) : along_line(from, to, elapsed / duration);
}

}  // namespace

RigidBody interpolate(const RigidBody& from, const RigidBody& to, float duration, float elapsed,
                      BodyKind kind) {
  if (elapsed <= 0) return from;
  if (elapsed >= duration) return to;
  const BodyLanes start = lanes_of(from), end = lanes_of(to);
  RigidBody body = is_smooth(start.movement(), end.movement(), duration, kind)
                       ? body_of(along_curve(start, end, duration, elapsed))
                       : off_curve(from, to, duration, elapsed, kind);
  body.location.z = std::max(body.location.z, floor_between(start.location, end.location, kind)[2]);
  return body;
}

RigidBody extrapolate(const RigidBody& from, float elapsed, BodyKind kind, float fall) {
  if (elapsed <= 0) return from;
  if (is_resting(from)) return held(from);
  const float coast = std::min(elapsed, longest_coast);
  RigidBody body = from;
  body.location += from.velocity * coast;
  body.location.z -= fall * coast * (coast + tick_seconds) / 2;
  body.velocity.z -= fall * coast;
  const float spin = glm::length(from.angular_velocity);
  if (spin > 0) {
    body.rotation = glm::angleAxis(spin * coast, from.angular_velocity / spin) * from.rotation;
  }
  // Where there are holes, a body that is already below the floor falls on.
  const float lowest = std::min(lowest_height(kind), from.location.z);
  if (from.location.z >= 0 && body.location.z < lowest) {
    body.location.z = lowest;
    body.velocity.z = 0;
  }
  return elapsed > longest_coast ? held(body) : body;
}

}  // namespace runback
