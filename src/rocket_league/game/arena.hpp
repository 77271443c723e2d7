// The arenas whose shapes we know, and where a car's wheels meet them.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <glm/vec2.hpp>

#include "rocket_league/game/geometry.hpp"

namespace runback::rocket_league {

/// Planes joined by circular curves. Its four quarters are mirror images, so it describes the one
/// in which x and y are not negative.
struct Arena {
  /// The upright plane `a x + b y = c`.
  struct Wall {
    float a, b, c;
    float scale = 1;  ///< makes (a, b) a unit vector

    float distance(float x, float y) const { return (c - a * x - b * y) * scale; }
  };

  /// A box behind the back wall.
  struct Goal {
    float half_width, height, depth;
  };

  /// The rim of a basket.
  struct Hoop {
    float y, radius, height;
  };

  std::string_view name;
  Wall side;
  Wall slant;         ///< from the side wall to the back wall
  float half_length;  ///< y on the back wall
  float height;
  // The radii of the curves.
  float floor_curve;
  float ceiling_curve;
  float corner_curve;
  float corner_cut;  ///< that last curve comes no further in from its planes
  std::optional<Goal> goal{};
  bool has_standard_pads = false;
  std::optional<Hoop> hoop{};
  std::optional<float> tile_width{};  ///< between two opposite edges of a floor's hexagons
};

const Arena& standard_arena();

/// Null for a map whose shape we do not know. Case does not matter.
const Arena* arena_of(std::string_view map);
/// As the game shows it, such as "DFH Stadium" for Stadium_P.
std::string title_of_map(std::string_view map);

/// The half with positive y from above, without its curves: from +x on the halfway line to -x.
std::vector<glm::vec2> half_outline(const Arena& arena);

/// The centres of the tiles with positive y.
std::vector<glm::vec2> half_of_tiles(const Arena& arena);

/// The |y| at which the middle third of the field ends.
std::optional<float> third_line_of(const Arena* arena);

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

/// Whether it has them on a wall, a ramp or the ceiling. The baskets of Hoops do not count.
bool is_on_wall(Vec3 location, Vec3 up, const Arena& arena);

/// To the nearest upright wall, as if there were no goals.
inline float distance_to_wall(const Arena& arena, const Vec3& place) {
  const float x = std::abs(place.x), y = std::abs(place.y);
  return std::min({arena.side.distance(x, y), arena.half_length - y, arena.slant.distance(x, y)});
}

/// A quick test that rules out a wall for most airborne cars.
inline bool is_in_open_space(const Vec3& place, const Arena& arena) {
  const float to_wall = distance_to_wall(arena, place);
  const float curve = place.z < arena.height / 2 ? arena.floor_curve : arena.ceiling_curve;
  return std::min(to_wall - curve - arena.corner_cut, arena.height - wheel_reach - place.z) > 0;
}

/// Without an arena, only the flat floor counts.
inline bool touches_ground(const RigidBody& car, const Arena* arena) {
  // Where there are no walls, a car can fall past the floor.
  if (arena == nullptr) return is_on_floor(car) && car.location.z > -wheel_reach;
  return is_on_floor(car) || (!is_in_open_space(car.location, *arena) &&
                              is_on_wall(car.location, up_of(car.rotation), *arena));
}

}  // namespace runback::rocket_league
