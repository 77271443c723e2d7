#include "rocket_league/game/arena.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/intrinsics.hpp"

namespace runback::rocket_league {
namespace {

constexpr auto pads = std::to_array<StandardPad>({
    {0, -4240, false},     {-1792, -4184, false}, {1792, -4184, false},  {-3072, -4096, true},
    {3072, -4096, true},   {-940, -3308, false},  {940, -3308, false},   {0, -2816, false},
    {-3584, -2484, false}, {3584, -2484, false},  {-1788, -2300, false}, {1788, -2300, false},
    {-2048, -1036, false}, {0, -1024, false},     {2048, -1036, false},  {-3584, 0, true},
    {-1024, 0, false},     {1024, 0, false},      {3584, 0, true},       {-2048, 1036, false},
    {0, 1024, false},      {2048, 1036, false},   {-1788, 2300, false},  {1788, 2300, false},
    {-3584, 2484, false},  {3584, 2484, false},   {0, 2816, false},      {-940, 3308, false},
    {940, 3308, false},    {-3072, 4096, true},   {3072, 4096, true},    {-1792, 4184, false},
    {1792, 4184, false},   {0, 4240, false},
});

using namespace arena;

constexpr float goal_half_width = 893;
constexpr float goal_height = 643;
constexpr float goal_depth = 880;

/// The nearest part of a boundary, seen from inside.
struct Surface {
  float distance;
  Vec3 normal;
};

/// The boundary that two surfaces make when a curve of this radius joins them.
Surface joined(const Surface& a, const Surface& b, float radius) {
  const float cosine = glm::dot(a.normal, b.normal);
  const float into_a = radius - a.distance;
  const float into_b = radius - b.distance;
  const float along_a = into_a - cosine * into_b;
  const float along_b = into_b - cosine * into_a;
  if (along_a <= 0 || along_b <= 0) return a.distance < b.distance ? a : b;
  const Vec3 to_centre = (a.normal * along_a + b.normal * along_b) / (1 - cosine * cosine);
  const float length = glm::length(to_centre);
  return {radius - length, to_centre / length};
}

/// For a point with x and y not negative; the arena's quarters are mirror images.
Surface nearest_surface(Vec3 point) {
  const Surface floor{point.z, {0, 0, 1}};
  if (point.y > half_length + wheel_reach) {
    const Surface back{half_length + goal_depth - point.y, {0, -1, 0}};
    const Surface side{goal_half_width - point.x, {-1, 0, 0}};
    const Surface roof{goal_height - point.z, {0, 0, -1}};
    const Surface shell = joined(back, point.z < goal_height / 2 ? floor : roof, floor_curve);
    return side.distance < shell.distance ? side : shell;
  }
  if (point.x < goal_half_width && point.z < goal_height) return floor;

  const Surface side{half_width - point.x, {-1, 0, 0}};
  const Surface back{half_length - point.y, {0, -1, 0}};
  const Surface slant{(corner - point.x - point.y) * diagonal, {-diagonal, -diagonal, 0}};
  const Surface wall = joined(side.distance < back.distance ? side : back, slant, corner_curve);
  if (point.z < height / 2) return joined(wall, floor, floor_curve);
  return joined(wall, {height - point.z, {0, 0, -1}}, ceiling_curve);
}

}  // namespace

std::span<const StandardPad, standard_pad_count> standard_pads() {
  return pads;
}

RUNBACK_FLATTEN bool is_on_wall(const RigidBody& car) {
  constexpr float curve_error = 15;  // the real curves are not quite circles
  const Vec3 point(std::abs(car.location.x), std::abs(car.location.y), car.location.z);
  const Vec3 mirror(std::copysign(1.0F, car.location.x), std::copysign(1.0F, car.location.y), 1);
  const Vec3 up = up_of(car.rotation) * mirror;
  if (std::max(up.x, up.y) > 0.55F) return false;  // its roof points outwards

  const Surface surface = nearest_surface(point);
  if (std::abs(surface.distance) > wheel_reach + curve_error || surface.normal.z == 1) return false;
  return glm::dot(up, surface.normal) > 0.85F;
}

}  // namespace runback::rocket_league
