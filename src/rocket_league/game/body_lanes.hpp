// A rigid body, four numbers at a time.
#pragma once

#include <cstddef>
#include <cstring>

#include "core/lanes.hpp"
#include "rocket_league/game/geometry.hpp"

namespace runback {

/// The vectors are in the first three lanes. Their fourth means nothing.
struct MovementLanes {
  Float4 location, velocity;
};

struct BodyLanes {
  RUNBACK_INLINE MovementLanes movement() const { return {location, velocity}; }

  Float4 location, rotation, velocity, angular_velocity;
};

RUNBACK_INLINE Float4 lanes_of(const Quat& q) {
  return Float4{q.x, q.y, q.z, q.w};
}

RUNBACK_INLINE Float4 lanes_of(const Vec3& vector) {
  return Float4{vector.x, vector.y, vector.z, 0};
}

RUNBACK_INLINE Vec3 vector_of(Float4 lanes) {
  return {lanes[0], lanes[1], lanes[2]};
}

RUNBACK_INLINE float length_squared(Float4 vector) {
  const Float4 squares = vector * vector;
  return squares[0] + squares[1] + squares[2];
}

/// Its fourth lane is 0.
RUNBACK_INLINE Float4 cross(Float4 a, Float4 b) {
  const auto next_axes = [](Float4 v) { return Float4{v[1], v[2], v[0], v[3]}; };
  return next_axes(a * next_axes(b) - next_axes(a) * b);
}

/// A body is these floats in a row: location, rotation, velocity and angular velocity.
constexpr std::size_t floats_in_body = 13;
static_assert(sizeof(RigidBody) == floats_in_body * sizeof(float) && offsetof(Quat, x) == 0);

RUNBACK_INLINE BodyLanes lanes_of(const RigidBody& body) {
  const auto at = [&](std::size_t index) {
    Float4 lanes;
    std::memcpy(&lanes, reinterpret_cast<const char*>(&body) + index * sizeof(float), sizeof lanes);
    return lanes;
  };
  const Float4 last = at(9);
  return {at(0), at(3), at(7), Float4{last[1], last[2], last[3], last[3]}};
}

/// To a RigidBody, or to as many floats. Each meaningless lane is overwritten by what follows.
RUNBACK_INLINE void store_body(void* body, const BodyLanes& lanes) {
  const auto put = [&](std::size_t index, const Float4& value) {
    std::memcpy(static_cast<char*>(body) + index * sizeof(float), &value, sizeof value);
  };
  put(0, lanes.location);
  put(3, lanes.rotation);
  put(7, lanes.velocity);
  const Float4 spin = lanes.angular_velocity;
  put(9, Float4{lanes.velocity[2], spin[0], spin[1], spin[2]});
}

RUNBACK_INLINE Movement movement_of(const MovementLanes& lanes) {
  return {vector_of(lanes.location), vector_of(lanes.velocity)};
}

RUNBACK_INLINE void store_movement(Movement& movement, const MovementLanes& lanes) {
  auto* const bytes = reinterpret_cast<char*>(&movement);
  std::memcpy(bytes, &lanes.location, sizeof lanes.location);
  std::memcpy(bytes + offsetof(Movement, velocity), &lanes.velocity, sizeof movement.velocity);
}

/// Lane by lane, since reading across two recent stores would stall.
RUNBACK_INLINE RigidBody body_of(const BodyLanes& lanes) {
  const Float4 q = lanes.rotation;
  return {vector_of(lanes.location), Quat{q[3], q[0], q[1], q[2]}, vector_of(lanes.velocity),
          vector_of(lanes.angular_velocity)};
}

}  // namespace runback
