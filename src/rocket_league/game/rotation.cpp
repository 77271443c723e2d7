#include <array>
#include <cmath>
#include <numbers>

#include "rocket_league/game/geometry.hpp"

namespace runback {
namespace {

constexpr double units_per_radian = 32'768 / std::numbers::pi;

std::int16_t to_units(double radians) {
  return static_cast<std::int16_t>(std::lround(radians * units_per_radian));  // wraps at ±180°
}

struct CosineAndSine {
  double cosine, sine;
};

/// Old replays need this three times for each record, which is too often for the library's sine.
/// A table has every 128th unit, and a short series is exact for the rest.
inline CosineAndSine half_angle(int units) {
  static const auto table = [] {
    std::array<CosineAndSine, 513> entries{};
    for (int coarse = -32'768; CosineAndSine& entry : entries) {
      entry = {std::cos(coarse / units_per_radian / 2), std::sin(coarse / units_per_radian / 2)};
      coarse += 128;
    }
    return entries;
  }();
  const auto from_lowest = static_cast<std::size_t>(units) + 32'768;
  const auto [cosine, sine] = table[from_lowest / 128];
  const double rest = static_cast<int>(from_lowest % 128) * (0.5 / units_per_radian);
  const double rest_cosine = 1 - rest * rest / 2;
  const double rest_sine = rest * (1 - rest * rest * (1.0 / 6));
  return {cosine * rest_cosine - sine * rest_sine, sine * rest_cosine + cosine * rest_sine};
}

}  // namespace

Rotator to_rotator(Quat rotation) {
  const glm::dmat3 axes = glm::mat3_cast(glm::normalize(glm::dquat(rotation)));
  const glm::dvec3 forward = axes[0];
  const glm::dvec3 right = axes[1];
  const glm::dvec3 up = axes[2];

  // With the nose vertical its heading is noise, so the right side gives the yaw. Roll is measured
  // against whichever yaw was chosen, which keeps the three angles consistent near the poles.
  const double level = std::sqrt(forward.x * forward.x + forward.y * forward.y);
  const glm::dvec2 heading = level < 2e-5 ? glm::dvec2(right.y, -right.x) : glm::dvec2(forward);
  const glm::dvec3 level_right(-heading.y, heading.x, 0);
  const double roll = std::atan2(glm::dot(up, level_right), glm::dot(right, level_right));
  return {to_units(std::atan2(forward.z, level)), to_units(std::atan2(heading.y, heading.x)),
          to_units(roll)};
}

Quat to_quaternion(Rotator rotator) {
  // The game's pitch and roll turn against the textbook's.
  const auto [cp, sp] = half_angle(-rotator.pitch);
  const auto [cy, sy] = half_angle(rotator.yaw);
  const auto [cr, sr] = half_angle(-rotator.roll);
  return {static_cast<float>(cr * cp * cy + sr * sp * sy),
          static_cast<float>(sr * cp * cy - cr * sp * sy),
          static_cast<float>(cr * sp * cy + sr * cp * sy),
          static_cast<float>(cr * cp * sy - sr * sp * cy)};
}

float angle_between(Quat a, Quat b) {
  const glm::dquat turn = glm::dquat(b) * glm::conjugate(glm::dquat(a));
  return static_cast<float>(2 * std::atan2(std::hypot(turn.x, turn.y, turn.z), std::abs(turn.w)));
}

}  // namespace runback
