// Left for right: a reflection of the field's x.
#pragma once

#include "rocket_league/engine/tick.hpp"

namespace runback::practice {

inline Vec3 mirrored(Vec3 vector) {
  return {-vector.x, vector.y, vector.z};
}

inline RigidBody mirrored(const RigidBody& body) {
  // With a reflection of the car's own y, the two together make a rotation.
  const Quat q = body.rotation;
  return {mirrored(body.location), Quat{q.z, -q.y, -q.x, q.w}, mirrored(body.velocity),
          -mirrored(body.angular_velocity)};
}

inline Controls mirrored(Controls controls) {
  for (float* axis : {&controls.steer, &controls.yaw, &controls.roll}) *axis = -*axis;
  return controls;
}

inline CarTimers mirrored(CarTimers timers) {
  timers.flip_direction[1] = -timers.flip_direction[1];
  timers.last_controls = mirrored(timers.last_controls);
  return timers;
}

}  // namespace runback::practice
