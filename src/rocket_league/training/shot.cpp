#include "rocket_league/training/shot.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <nlohmann/json.hpp>

#include "core/format.hpp"
#include "rocket_league/game/geometry.hpp"

namespace runback::training {
namespace {

using nlohmann::json;

constexpr std::string_view ball_archetype = "Archetypes.Ball.Ball_GameEditor";
constexpr std::string_view car_archetype = "Archetypes.GameEditor.DynamicSpawnPointMesh";

/// The keys of a pose, without the letter of each axis.
struct PoseKeys {
  std::string_view location;
  std::string_view angles;
};
constexpr PoseKeys ball_keys{"StartLocation", "VelocityStartRotation"};
constexpr PoseKeys usual_keys{"Location", "Rotation"};
constexpr std::string_view speed_key = "VelocityStartSpeed";

Quat rotation_of(Shot::Angles angles) {
  return to_quaternion({static_cast<std::int16_t>(angles.pitch),
                        static_cast<std::int16_t>(angles.yaw),
                        static_cast<std::int16_t>(angles.roll)});
}

Vec3 way_of(Shot::Angles angles) {
  return rotation_of(angles) * Vec3{1, 0, 0};
}

int in_game_units(float radians) {
  return static_cast<int>(std::lround(radians * 32'768 / std::numbers::pi));
}

std::string members_of(const Shot::Pose& pose, PoseKeys keys) {
  return formatted(
      R"("{0}X":{2:.4f},"{0}Y":{3:.4f},"{0}Z":{4:.4f},"{1}P":{5},"{1}Y":{6},"{1}R":{7})",
      keys.location, keys.angles, pose.location.x, pose.location.y, pose.location.z,
      pose.angles.pitch, pose.angles.yaw, pose.angles.roll);
}

std::string object_of(std::string_view archetype, std::string members, std::optional<float> speed) {
  if (speed) members += formatted(R"(,"{}":{:.4f})", speed_key, *speed);
  return formatted(R"({{"ObjectArchetype":"{}",{}}})", archetype, members);
}

double number_in(const json& object, const std::string& name, double largest) {
  const auto member = object.find(name);
  if (member == object.end() || !member->is_number()) fail("it has no number for {}", name);
  const auto value = member->get<double>();
  if (std::abs(value) > largest) fail("its {} is {:g}, which is out of range", name, value);
  return value;
}

Shot::Pose pose_in(const json& object, PoseKeys keys) {
  const auto length = [&](char axis) {
    return static_cast<float>(number_in(object, std::string(keys.location) + axis, 1e5));
  };
  const auto angle = [&](char axis) {
    return static_cast<int>(std::lround(number_in(object, std::string(keys.angles) + axis, 2e9)));
  };
  return {{length('X'), length('Y'), length('Z')}, {angle('P'), angle('Y'), angle('R')}};
}

float speed_in(const json& object) {
  return static_cast<float>(number_in(object, std::string(speed_key), 1e5));
}

}  // namespace

Shot shot_of(const RigidBody& ball, const RigidBody& car, float time_limit) {
  const Vec3 flight = ball.velocity;
  const Shot::Angles way{in_game_units(std::atan2(flight.z, std::hypot(flight.x, flight.y))),
                         in_game_units(std::atan2(flight.y, flight.x))};
  const Rotator nose = to_rotator(car.rotation);
  const float forwards = glm::dot(car.velocity, car.rotation * Vec3{1, 0, 0});
  return {.time_limit = time_limit,
          .ball = {ball.location, way},
          .ball_speed = glm::length(flight),
          .car = {car.location, {nose.pitch, nose.yaw, nose.roll}},
          .car_speed = std::clamp(forwards, 0.0F, car_top_speed)};
}

RigidBody ball_of(const Shot& shot) {
  return {.location = shot.ball.location, .velocity = shot.ball_speed * way_of(shot.ball.angles)};
}

RigidBody car_of(const Shot& shot) {
  return {.location = shot.car.location,
          .rotation = rotation_of(shot.car.angles),
          .velocity = shot.car_speed.value_or(0) * way_of(shot.car.angles)};
}

std::vector<std::string> archetypes_of(const Shot& shot) {
  std::vector<std::string> objects{
      object_of(ball_archetype, members_of(shot.ball, ball_keys), shot.ball_speed),
      object_of(car_archetype, members_of(shot.car, usual_keys), shot.car_speed)};
  if (shot.camera)
    objects.push_back(formatted(R"({{"IsPC":true,{}}})", members_of(*shot.camera, usual_keys)));
  return objects;
}

Shot parse_shot(const std::vector<std::string>& archetypes, float time_limit) {
  constexpr float hour = 3'600;
  if (std::isnan(time_limit) || time_limit < 0 || time_limit > hour)
    fail("its time limit is {:g} s, which is out of range", time_limit);

  Shot shot{time_limit};
  std::size_t balls = 0;
  std::size_t cars = 0;
  for (const std::string& text : archetypes) {
    const json object = json::parse(text, nullptr, false);
    if (!object.is_object()) fail("one of its objects is not valid JSON");
    const auto archetype = object.find("ObjectArchetype");
    if (object.contains("IsPC")) {
      shot.camera = pose_in(object, usual_keys);
    } else if (archetype != object.end() && *archetype == ball_archetype) {
      ++balls;
      shot.ball = pose_in(object, ball_keys);
      shot.ball_speed = speed_in(object);
    } else if (archetype != object.end() && *archetype == car_archetype) {
      ++cars;
      shot.car = pose_in(object, usual_keys);
      if (object.contains(speed_key)) shot.car_speed = speed_in(object);
    } else {
      fail("one of its objects is neither the usual ball nor a car");
    }
  }
  if (balls != 1 || cars != 1)
    fail("it has {} and {}, and not one of each", counted(balls, "ball"), counted(cars, "car"));
  return shot;
}

}  // namespace runback::training
