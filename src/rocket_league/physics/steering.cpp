#include "rocket_league/physics/steering.hpp"

#include <algorithm>
#include <cmath>

#include "rocket_league/game/arena.hpp"

namespace runback::physics {
namespace {

constexpr float fastest_without_boost = 1'410;
/// A car at full lock turns by about this many radians a second, whatever its speed.
constexpr float turn_rate = 2.1F;

float within_one(float value) {
  return std::clamp(value, -1.0F, 1.0F);
}

/// A car inside a goal has to leave by its mouth.
Vec2 way_out_of_goal(Vec2 from, Vec2 heading) {
  const float goal_line = rocket_league::standard_arena().half_length;
  if (std::abs(from.y) < goal_line - 50) return heading;
  constexpr float clear_of_posts = 650;
  const float x = std::clamp(from.x + heading.x * 500, -clear_of_posts, clear_of_posts);
  return unit(Vec2(x, std::copysign(goal_line - 200, from.y)) - from);
}

}  // namespace

float turn_between(Vec2 from, Vec2 to) {
  return std::atan2(from.x * to.y - from.y * to.x, glm::dot(from, to));
}

Vec2 turned(Vec2 direction, float angle) {
  return direction * std::cos(angle) + Vec2(-direction.y, direction.x) * std::sin(angle);
}

Vec2 unit(Vec2 vector) {
  const float length = glm::length(vector);
  return length > 1e-3F ? vector / length : Vec2(1, 0);
}

Vec2 nose_of(const RigidBody& car) {
  return unit(car.rotation * Vec3{1, 0, 0});
}

// A straight line, a curve onto the last heading, and a short run-in. A car that is still turning
// as it meets the ball sends it wide.
Route::Route(const CarState& car, Vec2 place, Vec2 last_heading) {
  constexpr float radius = 900;
  constexpr float widest_swing = 1.8F;
  constexpr float look_ahead = 250;
  constexpr float longest_run_in = 350;
  const Vec2 to_place = place - Vec2(car.location);
  const float run_in =
      std::clamp(glm::dot(to_place, last_heading) - look_ahead, -look_ahead / 2, longest_run_in);
  const Vec2 way = to_place - last_heading * run_in;
  const float distance = glm::length(way);
  const float turn = turn_between(way, last_heading);
  const float angle = std::abs(turn);
  const float to_curve =
      std::atan2(radius * (1 - std::cos(angle)), distance - radius * std::sin(angle));
  const float swing = std::min({to_curve, 1.75F * angle, widest_swing});
  heading = way_out_of_goal(car.location, turned(unit(way), -std::copysign(swing, turn)));
  length = distance + run_in + radius * (angle - std::sin(angle));
  const float curve = distance / (2 * std::sin(std::min(angle, 1.5F)) + 0.01F);
  top_speed = std::clamp(turn_rate * curve * 0.7F, 800.0F, car_top_speed);
}

float seconds_to_drive(const CarState& car, const Route& route, float top_speed, bool boosts) {
  constexpr float step = 0.1F;
  const float turn = std::abs(turn_between(nose_of(car), route.heading));
  float speed = std::max(0.0F, glm::dot(Vec2(car.velocity), nose_of(car))) * (1 - turn / 5);
  float boost_seconds = boosts ? car.boost / boost_per_second : 0;
  float seconds = (turn - std::sin(turn)) / turn_rate * 0.7F + (car.on_ground ? 0 : 0.3F);
  for (float left = route.length; left > 0; seconds += step, boost_seconds -= step) {
    const float push =
        std::max(0.0F, 1'600 * (1 - speed / 1'500)) * (speed < fastest_without_boost ? 1.F : 0.F) +
        (boost_seconds > 0 ? 990.F : 0.F);
    const float next = std::min({speed + push * step, top_speed, route.top_speed});
    const float covered = (speed + next) / 2 * step;
    if (covered >= left) return seconds + step * left / covered;
    left -= covered;
    speed = next;
  }
  return seconds;
}

Controls drive(const CarState& car, Vec2 heading, float speed, bool boosts) {
  // On a wall, the way to anything leads down.
  const bool is_on_wall = up_of(car.rotation).z < 0.6F;
  const Vec3 wanted = glm::inverse(car.rotation) * Vec3(heading, is_on_wall ? -1.5F : 0);
  const float turn = std::atan2(wanted.y, wanted.x);
  const float spin = glm::dot(car.angular_velocity, up_of(car.rotation));
  const float present = glm::dot(car.velocity, car.rotation * Vec3{1, 0, 0});
  if (std::abs(turn) > 0.85F) speed = std::min(speed, 1'100.0F);
  const float lack = speed - present;
  // Any less than a little throttle brakes.
  const float throttle = lack > -60 ? std::clamp(lack / 100, 0.02F, 1.0F) : within_one(lack / 300);
  return {.throttle = throttle,
          .steer = within_one(7 * turn - 0.25F * spin),
          .boost = boosts && lack > 120 && std::abs(turn) < 0.45F && present < car_top_speed - 40,
          .handbrake = std::abs(turn) > 1.6F && present > 400 && !is_on_wall};
}

Controls land(const CarState& car, Vec2 heading) {
  const Quat to_own = glm::inverse(car.rotation);
  const Vec3 up = to_own * Vec3{0, 0, 1};
  const Vec3 ahead = to_own * Vec3(heading, 0);
  const Vec3 spin = to_own * car.angular_velocity;
  return {.throttle = 1,
          .pitch = within_one(-3 * up.x + 0.7F * spin.y),
          .yaw = within_one(3 * std::atan2(ahead.y, ahead.x) - 0.8F * spin.z),
          .roll = within_one(2 * std::atan2(up.y, up.z) + 0.35F * spin.x)};
}

Controls point(const CarState& car, Vec3 direction) {
  const Quat to_own = glm::inverse(car.rotation);
  const Vec3 ahead = to_own * direction;
  const Vec3 spin = to_own * car.angular_velocity;
  return {.throttle = 1,
          .pitch = within_one(4 * std::atan2(ahead.z, ahead.x) + 0.9F * spin.y),
          .yaw = within_one(4 * std::atan2(ahead.y, std::abs(ahead.x)) - 1.0F * spin.z),
          .roll = within_one(0.35F * spin.x)};
}

float seconds_to_rise(float height) {
  // From when the button is let go, 75 uu up, the car only falls.
  constexpr float held_height = 75;
  if (height < held_height) return longest_jump_seconds * std::max(height, 0.0F) / held_height;
  const float speed = 445 + (height > single_jump_height ? jump_speed : 0);
  const float left = std::max(0.0F, square(speed) - 2 * gravity * (height - held_height));
  return longest_jump_seconds + (speed - std::sqrt(left)) / gravity;
}

}  // namespace runback::physics
