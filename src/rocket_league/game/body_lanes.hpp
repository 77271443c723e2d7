// A rigid body, four numbers at a time.
#pragma once

#include <cstddef>
#include <cstring>

#include "core/lanes.hpp"
#include "runback/motion.hpp"

namespace runback {

/// The vectors are in the first three lanes. Their fourth means nothing.
struct BodyLanes {
  Float4 location, rotation, velocity, angular_velocity;
};

RUNBACK_INLINE Float4 lanes_of(const Quat& q) {
  return Float4{q.x, q.y, q.z, q.w};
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

RUNBACK_INLINE RigidBody body_of(const BodyLanes& lanes) {
  RigidBody body;
  store_body(&body, lanes);
  return body;
}

}  // namespace runback
