// The standard arena, as far as the tracker needs it.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

#include "rocket_league/game/geometry.hpp"

namespace runback::rocket_league {

namespace arena {
constexpr float half_width = 4096;
constexpr float half_length = 5120;
constexpr float corner = 8064;  ///< |x| + |y| on the diagonal walls
constexpr float height = 2044;
constexpr float diagonal = 1 / std::numbers::sqrt2_v<float>;
// The radii of the curves that join the planes.
constexpr float floor_curve = 256;
constexpr float ceiling_curve = 512;
constexpr float corner_curve = 800;
constexpr float corner_cut = 70;  ///< how far that last curve comes in from its planes
}  // namespace arena

struct StandardPad {
  float x, y;
  bool big;
};

constexpr std::size_t standard_pad_count = 34;
/// From the blue goal to the orange one.
std::span<const StandardPad, standard_pad_count> standard_pads();

/// A car at rest stands 17 to 19 uu high, and its wheels reach a little lower.
constexpr float wheel_reach = 32;

/// Whether a car has its wheels on the flat floor, which all arenas share.
inline bool is_on_floor(const RigidBody& car) {
  return car.location.z < wheel_reach && car.velocity.z < 100 && up_of(car.rotation).z > 0.85F;
}

/// Whether it has them on a wall, a ramp or the ceiling of the standard arena.
bool is_on_wall(const RigidBody& car);

/// A quick test that rules out a wall for most airborne cars.
inline bool is_in_open_space(const Vec3& place) {
  using namespace arena;
  const float x = std::abs(place.x), y = std::abs(place.y);
  const float to_wall = std::min({half_width - x, half_length - y, (corner - x - y) * diagonal});
  const float curve = place.z < height / 2 ? floor_curve : ceiling_curve;
  return std::min(to_wall - curve - corner_cut, height - wheel_reach - place.z) > 0;
}

inline bool touches_ground(const RigidBody& car) {
  return is_on_floor(car) || (!is_in_open_space(car.location) && is_on_wall(car));
}

}  // namespace runback::rocket_league
