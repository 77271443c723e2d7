// The names under which a body's numbers and a driver's controls appear, in tables and in arrays
// alike.
#pragma once

#include <array>
#include <string_view>

#include "rocket_league/game/controls.hpp"
#include "runback/motion.hpp"

namespace runback::rocket_league {

void describe_body(const RigidBody& body, auto put) {
  const auto& [place, q, velocity, spin] = body;
  const auto put_vector = [&](const std::array<std::string_view, 3>& names, const Vec3& vector) {
    put(names[0], vector.x);
    put(names[1], vector.y);
    put(names[2], vector.z);
  };
  put_vector({"x", "y", "z"}, place);
  put_vector({"qx", "qy", "qz"}, {q.x, q.y, q.z});
  put("qw", q.w);
  put_vector({"vx", "vy", "vz"}, velocity);
  put_vector({"wx", "wy", "wz"}, spin);
}

void describe_controls(const Controls& controls, auto put) {
  put("throttle", controls.throttle);
  put("steer", controls.steer);
  put("pitch", controls.pitch);
  put("yaw", controls.yaw);
  put("roll", controls.roll);
  put("jump", controls.jump);
  put("boost", controls.boost);
  put("handbrake", controls.handbrake);
}

}  // namespace runback::rocket_league
