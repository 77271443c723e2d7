// Rocket League's axes and units: z is up and blue attacks +y; a car's x is forward, y right and
// z up. Lengths are in Unreal units (uu), angles in radians unless a type says otherwise.
#pragma once

#include <cstdint>

#include <glm/ext/quaternion_float.hpp>
#include <glm/ext/vector_float3.hpp>

namespace runback {

using Vec3 = glm::vec3;
using Quat = glm::quat;

/// The game's Euler angles, 65,536 to the turn.
struct Rotator {
  std::int16_t pitch = 0;  ///< positive lifts the nose
  std::int16_t yaw = 0;    ///< positive turns +x towards +y
  std::int16_t roll = 0;   ///< positive lowers the right side

  bool operator==(const Rotator&) const = default;
};

struct RigidBody {
  Vec3 location{0};
  Quat rotation{1, 0, 0, 0};
  Vec3 velocity{0};
  Vec3 angular_velocity{0};  ///< in world axes

  bool operator==(const RigidBody&) const = default;
};

/// Also correct with the nose straight up or down, where the result has a roll of zero.
Rotator to_rotator(Quat rotation);
Quat to_quaternion(Rotator rotator);

}  // namespace runback
