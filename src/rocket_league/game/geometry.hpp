#pragma once

#include <concepts>

#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>

#include "runback/motion.hpp"

namespace runback {

constexpr float gravity = 650;  // uu/s²
constexpr float car_top_speed = 2'300;

/// As the game shows speeds, with 100 uu to the metre.
constexpr float kilometres_an_hour(float speed) {
  return speed * 0.036F;
}
/// A body that stands still keeps jittering, below this speed.
constexpr float resting_speed = 15;

/// The part of a body that most of the play depends on.
struct Movement {
  Movement() = default;
  Movement(Vec3 place, Vec3 speed) : location(place), velocity(speed) {}
  // NOLINTNEXTLINE(google-explicit-constructor): a body will do wherever its movement is asked for
  Movement(const RigidBody& body) : Movement(body.location, body.velocity) {}

  bool operator==(const Movement&) const = default;

  Vec3 location{0};
  Vec3 velocity{0};
};

inline float square(float value) {
  return value * value;
}

/// For a value that is not negative. std::lround would be a call in the hottest loops.
template <std::floating_point Number>
int nearest_int(Number value) {
  return static_cast<int>(value + Number{0.5});  // NOLINT(bugprone-incorrect-roundings)
}

inline float length_squared(Vec3 vector) {
  return glm::dot(vector, vector);
}

inline bool is_resting(const Movement& body) {
  return length_squared(body.velocity) < square(resting_speed);
}

/// How far a place is towards the goal that this team attacks.
inline float advance_of(Vec3 location, int team) {
  return team == 0 ? location.y : -location.y;
}

/// Where a car's roof points.
inline Vec3 up_of(Quat q) {
  return {2 * (q.x * q.z + q.w * q.y), 2 * (q.y * q.z - q.w * q.x),
          1 - 2 * (q.x * q.x + q.y * q.y)};
}

/// The angle of the turn from one orientation to the other, precise also when it is tiny.
float angle_between(Quat a, Quat b);

}  // namespace runback
