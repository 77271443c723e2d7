#include "rocket_league/physics/striker.hpp"

#include <algorithm>
#include <cmath>

#include "rocket_league/physics/steering.hpp"

namespace runback::physics {

namespace {

using practice::seconds_in;

constexpr float resting_height = 17;
constexpr float least_rise = 25;
constexpr float double_jump_height = 450;
constexpr float seconds_for_flip = 0.2F;
constexpr Tick longest_jump = 24;
constexpr Tick tap = 6;

}  // namespace

Vec3 Striker::place() const {
  return {Vec2(strike_.ball) - turned({strike_.reach, 0}, strike_.aim),
          std::max(strike_.ball.z - strike_.under, resting_height)};
}

float Striker::rise() const {
  return place().z - resting_height;
}

float Striker::seconds_in_air() const {
  constexpr float climb = 620;  // in a second, with boost
  if (rise() > double_jump_height) return 0.3F + rise() / climb;
  const float jump = rise() < least_rise ? 0 : seconds_to_rise(rise());
  return strike_.flips ? std::max(jump, seconds_for_flip) : jump;
}

Controls Striker::approach(float seconds_left, const CarState& car) const {
  const Vec2 straight = unit(place() - car.location);
  const float to_aim = turn_between(straight, turned({1, 0}, strike_.aim));
  const Route route(car, place(), turned(straight, strike_.swing * to_aim));
  if (!car.on_ground) return land(car, route.heading);

  // The speed at take-off has to be the right one, since the air changes it little.
  const float hurry = seconds_left > seconds_in_air() + 0.6F ? strike_.hurry : 1;
  const float needed = route.length / std::max(seconds_left, 0.05F);
  const bool is_on_the_ball = seconds_left < 0.12F;
  return drive(car, is_on_the_ball ? nose_of(car) : route.heading,
               is_on_the_ball ? car_top_speed : hurry * needed + 40, true);
}

Controls Striker::fly(float seconds_left, const CarState& car) const {
  constexpr float too_late = 0.15F;
  const float seconds = std::max(seconds_left, too_late);
  const Vec3 miss = place() - car.location - car.velocity * seconds;
  const Vec3 push = 2.0F * miss / square(seconds) + Vec3{0, 0, gravity};
  const bool is_on_course = seconds_left < too_late || glm::length(push) < 150;
  Controls controls = point(car, is_on_course ? strike_.ball - car.location : push);
  const float along = glm::dot(push, car.rotation * Vec3{1, 0, 0});
  controls.boost = seconds_left < too_late || (along > 450 && along > 0.7F * glm::length(push));
  return controls;
}

Controls Striker::after_take_off(Tick now, Tick since, const CarState& car) const {
  const bool jumps_twice = rise() > single_jump_height;
  const Tick flip_at = strike_.touch - 10;
  if (strike_.flips && !jumps_twice && now >= flip_at && since >= 2 * tap) {
    const float turn = turn_between(nose_of(car), strike_.ball - car.location);
    return {.throttle = 1, .pitch = -std::cos(turn), .yaw = std::sin(turn), .jump = true};
  }
  // With the stick off its centre, the second jump would be a flip.
  if (jumps_twice && since >= longest_jump + tap && since < longest_jump + 2 * tap)
    return {.throttle = 1, .jump = true, .boost = rise() > double_jump_height};

  Controls controls = jumps_twice ? fly(seconds_in(strike_.touch - now), car)
                                  : point(car, {Vec2(strike_.ball - car.location), 0});
  const bool lets_go_to_flip =
      strike_.flips && !jumps_twice && now >= flip_at - tap && since >= tap;
  controls.jump = since < longest_jump && !lets_go_to_flip;
  return controls;
}

Controls Striker::controls(Tick now, const CarState& car) {
  const float seconds_left = seconds_in(strike_.touch - now);
  if (!take_off_ && car.on_ground && seconds_in_air() > 0 && seconds_left <= seconds_in_air())
    take_off_ = now;
  return take_off_ ? after_take_off(now, now - *take_off_, car) : approach(seconds_left, car);
}

}  // namespace runback::physics
