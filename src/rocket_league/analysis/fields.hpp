// The names under which a body's numbers appear, in tables and in arrays alike.
#pragma once

#include <array>
#include <string_view>

#include "runback/motion.hpp"

namespace runback::rocket_league {

using BodyNames = std::array<std::string_view, 13>;
constexpr BodyNames body_names{"x",  "y",  "z",  "qx", "qy", "qz", "qw",
                               "vx", "vy", "vz", "wx", "wy", "wz"};

void describe_body(const RigidBody& body, const BodyNames& names, auto& put) {
  const auto& [place, q, velocity, spin] = body;
  const std::array values{place.x,    place.y,    place.z,    q.x,    q.y,    q.z,   q.w,
                          velocity.x, velocity.y, velocity.z, spin.x, spin.y, spin.z};
  for (std::size_t i = 0; i < values.size(); ++i) put(names[i], values[i]);
}

}  // namespace runback::rocket_league
