#include "rocket_league/synth/choreography.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "rocket_league/game/geometry.hpp"

namespace runback::rocket_league {
namespace {

/// The index of the waypoint that ends the leg on which `time` lies.
std::size_t leg_end(const Route& route, float time) {
  const auto next = std::ranges::upper_bound(route, time, {}, &Waypoint::time);
  return std::clamp<std::size_t>(static_cast<std::size_t>(next - route.begin()), 1,
                                 route.size() - 1);
}

Vec3 velocity_at(const Route& route, std::size_t i) {
  if (i == 0 || i + 1 == route.size()) return Vec3(0);
  return (route[i + 1].location - route[i - 1].location) / (route[i + 1].time - route[i - 1].time);
}

/// A cubic through two waypoints, with the velocities that their neighbours suggest.
RigidBody on_curve(const Route& route, float time) {
  const std::size_t end = leg_end(route, time);
  const Waypoint& from = route[end - 1];
  const float duration = route[end].time - from.time;
  const float t = std::clamp(time - from.time, 0.0F, duration);
  const Vec3 mean = (route[end].location - from.location) / duration;
  const Vec3 start = velocity_at(route, end - 1);
  const Vec3 second = (3.0F * mean - 2.0F * start - velocity_at(route, end)) / duration;
  const Vec3 third = (start + velocity_at(route, end) - 2.0F * mean) / square(duration);
  return {.location = from.location + t * (start + t * (second + t * third)),
          .velocity = start + t * (2.0F * second + 3 * t * third)};
}

float heading(const Route& route, float time) {
  constexpr float moving = 0.05F;  // at the ends there is no velocity to point along
  const Vec3 velocity =
      on_curve(route, std::clamp(time, route.front().time + moving, route.back().time - moving))
          .velocity;
  return std::atan2(velocity.y, velocity.x);
}

}  // namespace

RigidBody ball_on(const Route& route, float time) {
  if (time < route.front().time) return {route.front().location};
  const Vec3 spin(-2, 1, 0);
  const float flown = std::min(time, route.back().time) - route.front().time;
  const Quat rotation = glm::angleAxis(glm::length(spin) * flown, glm::normalize(spin));
  if (time >= route.back().time) return {route.back().location, rotation};

  const std::size_t end = leg_end(route, time);
  const Waypoint& from = route[end - 1];
  const float duration = route[end].time - from.time;
  const float t = time - from.time;
  const Vec3 pull(0, 0, -gravity);
  const Vec3 launch = (route[end].location - from.location) / duration - pull * duration / 2.0F;
  return {from.location + t * (launch + pull * t / 2.0F), rotation, launch + pull * t, spin};
}

RigidBody car_on(const Route& route, float time) {
  constexpr float step = 0.01F;
  const float yaw = heading(route, time);
  const float turn =
      std::remainder(heading(route, time + step) - yaw, 2 * std::numbers::pi_v<float>);
  RigidBody car = on_curve(route, time);
  car.rotation = glm::angleAxis(yaw, Vec3(0, 0, 1));
  constexpr float fastest_turn = 5.4F;  // the game allows 5.5 rad/s
  car.angular_velocity.z = std::clamp(turn / step, -fastest_turn, fastest_turn);
  return car;
}

}  // namespace runback::rocket_league
