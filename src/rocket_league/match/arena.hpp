// The standard arena, as far as the tracker needs it.
#pragma once

#include <span>

#include "motion/geometry.hpp"

namespace runback::rocket_league {

struct StandardPad {
  float x, y;
  bool big;
};

/// The 34 pads, from the blue goal to the orange one.
std::span<const StandardPad> standard_pads();

/// A car at rest stands 17 to 19 uu high, and its wheels reach a little lower.
constexpr float wheel_reach = 32;

/// Whether a car has its wheels on the flat floor, which all arenas share.
inline bool is_on_floor(const RigidBody& car) {
  return car.location.z < wheel_reach && car.velocity.z < 100 && up_of(car.rotation).z > 0.85F;
}

/// Whether it has them on a wall, a ramp or the ceiling of the standard arena.
bool is_on_wall(const RigidBody& car);

}  // namespace runback::rocket_league
