#include "rocket_league/physics/path_follower.hpp"

#include <algorithm>
#include <cmath>

#include "rocket_league/physics/steering.hpp"

namespace runback::physics {

namespace {

// An input is held for some ticks, so it is taken from the middle of them.
constexpr Tick half_a_hold = 2;

/// `error` and `velocity_error` lead to the path, in the car's own axes.
Controls on_ground(Controls controls, const RigidBody& wanted, const CarState& car, Vec3 error,
                   Vec3 velocity_error) {
  const Quat to_own = glm::inverse(car.rotation);
  const Vec3 nose = to_own * (wanted.rotation * Vec3{1, 0, 0});
  const float speed = (to_own * car.velocity).x;
  const float forwards = speed < -50 ? -1.0F : 1.0F;
  const float towards_path = std::atan2(3.5F * error.y, std::max(std::abs(speed), 500.0F));
  const float turn = std::atan2(nose.y, nose.x) + forwards * std::clamp(towards_path, -0.6F, 0.6F);
  const float spin_error = (to_own * (wanted.angular_velocity - car.angular_velocity)).z;
  controls.steer += forwards * (5 * turn + 0.2F * spin_error);

  const float lack = 3 * error.x + velocity_error.x;
  constexpr float much = 70;
  controls.throttle = (controls.boost ? 1 : controls.throttle) + lack / 150;
  if (lack > much && controls.throttle >= 1) controls.boost = true;
  if (lack < -much / 2) controls.boost = false;
  return controls;
}

Controls in_air(Controls controls, const RigidBody& wanted, const CarState& car, Vec3 error,
                Vec3 velocity_error) {
  const Vec3 lack = 2.5F * error + velocity_error;
  constexpr float much = 50;
  if (lack.x > much) controls.boost = true;
  if (lack.x < -much) controls.boost = false;

  const Quat to_own = glm::inverse(car.rotation);
  const Quat turn = to_own * wanted.rotation;
  Vec3 angles = Vec3{turn.x, turn.y, turn.z} * std::copysign(2.0F, turn.w);
  // Boost pushes along the nose, so the nose leans towards the path.
  if (controls.boost) angles += glm::clamp(Vec3{0, -lack.z, lack.y} / 600.0F, -0.35F, 0.35F);
  const Vec3 spin_error = to_own * (wanted.angular_velocity - car.angular_velocity);
  controls.roll -= 2 * angles.x + 0.25F * spin_error.x;
  controls.pitch -= 3 * angles.y + 0.7F * spin_error.y;
  controls.yaw += 3 * angles.z + 0.8F * spin_error.z;
  return controls;
}

/// The stick gives a flip its direction, so it is not used to correct.
Controls flip(Controls controls, float turn) {
  const Vec2 stick = turned({-controls.pitch, controls.yaw + controls.roll}, turn);
  controls.pitch = -stick.x;
  controls.yaw = stick.y;
  controls.roll = 0;
  return controls;
}

}  // namespace

std::optional<Controls> follow_path(const practice::Engine& engine, const Detour& detour, Tick now,
                                    const CarState& car) {
  constexpr Tick last_move = 3 * ticks_per_second / 2;
  const Tick until_in_place = detour.touch - ticks_per_second / 2 - now;
  const float nearness = std::clamp(1 - static_cast<float>(until_in_place) / last_move, 0.0F, 1.0F);
  const float delay =
      nearness * (detour.jump_delay + (car.has_let_go_of_jump ? detour.flip_delay : 0));
  const auto there = engine.recorded_player(now);
  const auto pressing = engine.recorded_player(now + half_a_hold - static_cast<Tick>(delay));
  if (!there || !pressing) return std::nullopt;

  const RigidBody& wanted = there->body;
  const Vec2 way = unit(wanted.velocity);
  const Vec3 shift{way * detour.ahead + Vec2(-way.y, way.x) * detour.right,
                   car.on_ground ? 0 : detour.rise};
  const Quat to_own = glm::inverse(car.rotation);
  const Vec3 error = to_own * (wanted.location + nearness * shift - car.location);
  const Vec3 velocity_error = to_own * (wanted.velocity - car.velocity);

  if (car.on_ground) return on_ground(pressing->controls, wanted, car, error, velocity_error);
  if (pressing->controls.jump && car.has_let_go_of_jump)
    return flip(pressing->controls, nearness * detour.flip_turn);
  if (car.is_flipping) return pressing->controls;
  return in_air(pressing->controls, wanted, car, error, velocity_error);
}

}  // namespace runback::physics
