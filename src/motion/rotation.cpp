#include <cmath>
#include <numbers>

#include "motion/geometry.hpp"

namespace runback {
namespace {

constexpr double units_per_radian = 32'768 / std::numbers::pi;

std::int16_t to_units(double radians) {
  return static_cast<std::int16_t>(std::lround(radians * units_per_radian));  // wraps at ±180°
}

}  // namespace

Rotator to_rotator(Quat rotation) {
  const glm::dmat3 axes = glm::mat3_cast(glm::normalize(glm::dquat(rotation)));
  const glm::dvec3 forward = axes[0];
  const glm::dvec3 right = axes[1];
  const glm::dvec3 up = axes[2];

  // With the nose vertical its heading is noise, so the right side gives the yaw. Roll is measured
  // against whichever yaw was chosen, which keeps the three angles consistent near the poles.
  const double level = std::hypot(forward.x, forward.y);
  const double yaw =
      level < 2e-5 ? std::atan2(-right.x, right.y) : std::atan2(forward.y, forward.x);
  const glm::dvec3 level_right(-std::sin(yaw), std::cos(yaw), 0);
  const double roll = std::atan2(glm::dot(up, level_right), glm::dot(right, level_right));
  return {to_units(std::atan2(forward.z, level)), to_units(yaw), to_units(roll)};
}

Quat to_quaternion(Rotator rotator) {
  // The game's pitch and roll turn against the textbook's.
  const glm::dvec3 euler(-rotator.roll, -rotator.pitch, rotator.yaw);
  return {glm::dquat(euler / units_per_radian)};
}

float angle_between(Quat a, Quat b) {
  const glm::dquat turn = glm::dquat(b) * glm::conjugate(glm::dquat(a));
  return static_cast<float>(2 * std::atan2(std::hypot(turn.x, turn.y, turn.z), std::abs(turn.w)));
}

}  // namespace runback
