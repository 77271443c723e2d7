#include "rocket_league/game/steps.hpp"

#include <limits>

#include "rocket_league/game/air_control.hpp"

namespace runback {
namespace {

constexpr float anywhere = std::numeric_limits<float>::lowest();

Float4 vector_lanes(Vec3 vector) {
  return Float4{vector.x, vector.y, vector.z, 0};
}

}  // namespace

std::optional<Impulse> impulse_on_ball(const RigidBody& from, const RigidBody& to, int count) {
  constexpr float smallest = 40;  // uu/s
  const auto ticks = static_cast<float>(count);
  const bool rolls = std::abs(from.velocity.z) < resting_speed && from.location.z < 100;
  const Vec3 fall{0, 0, rolls ? 0 : -gravity * ticks * tick_seconds};
  const Vec3 impulse = to.velocity - from.velocity - fall;
  if (length_squared(impulse) < square(smallest)) return std::nullopt;

  const Vec3 lead = (to.location - from.location) / tick_seconds - from.velocity * ticks -
                    fall * ((ticks + 1) / 2);
  const float since = std::clamp(glm::dot(lead, impulse) / length_squared(impulse), 1.0F, ticks);
  return Impulse{count - nearest_int(since), impulse};
}

Vec3 turn_between(Quat from, Quat to) {
  const Quat turn = to * glm::conjugate(from);
  const Vec3 axis = Vec3{turn.x, turn.y, turn.z} * std::copysign(2.0F, turn.w);
  // The series of the arcsine, which is ample for what a body turns between two records.
  const float sine_squared = length_squared(axis) / 4;
  return axis * (1 + sine_squared * (1.0F / 6 + sine_squared * (0.075F + sine_squared * 0.06F)));
}

bool Steps::can_join(const RigidBody& from, const RigidBody& to, int count) {
  constexpr float timing_slack = 0.05F;
  constexpr float correction = 50;  // uu
  const float speed =
      std::sqrt(std::max(length_squared(from.velocity), length_squared(to.velocity)));
  const float reach = speed * (static_cast<float>(count) * tick_seconds + timing_slack);
  return count > 0 && count <= most &&
         length_squared(to.location - from.location) <= square(reach + correction);
}

Steps::Steps(const RigidBody& from, const RigidBody& to, int count, BodyKind kind,
             const std::optional<Impulse>& impulse)
    : location_(vector_lanes(from.location)),
      rotation_(lanes_of(from.rotation)),
      count_(static_cast<float>(count)),
      per_step_(1 / count_),
      impulse_step_(static_cast<float>(impulse ? impulse->step : count)),
      lowest_{anywhere, anywhere, std::min({lowest_height(kind), from.location.z, to.location.z}),
              anywhere} {
  const Vec3 coning =
      glm::cross(to.angular_velocity, from.angular_velocity) * (square(count_ * tick_seconds) / 12);
  coning_ = vector_lanes(coning);
  constexpr float usual_speed_bulge = 60;  // uu/s
  constexpr float usual_spin_bulge = 1;    // rad/s
  linear_ = fit(from.velocity, to.velocity, to.location - from.location,
                impulse ? impulse->velocity : Vec3{0}, usual_speed_bulge);
  // The game limits the spin after it has turned the car, so at the limit a car turns faster than
  // that.
  const bool is_limited = is_at_limit(from.angular_velocity) || is_at_limit(to.angular_velocity);
  const bool spin_jumps = impulse && impulse->changes_spin;
  angular_ = fit(from.angular_velocity, to.angular_velocity,
                 turn_between(from.rotation, to.rotation) - coning,
                 spin_jumps ? to.angular_velocity - from.angular_velocity : Vec3{0},
                 is_limited ? 0 : usual_spin_bulge);
}

RUNBACK_INLINE Steps::Rate Steps::fit(Vec3 from, Vec3 to, Vec3 travel, Vec3 impulse,
                                      float usual_bulge) const {
  Rate rate{.start = vector_lanes(from), .impulse = vector_lanes(impulse)};
  const Float4 change = vector_lanes(to) - rate.start - rate.impulse;
  rate.slope = change * per_step_;
  rate.miss = vector_lanes(travel) - (rate.start * count_ + change * ((count_ + 1) / 2) +
                                      rate.impulse * (count_ - impulse_step_)) *
                                         tick_seconds;
  if (impulse_step_ < count_ || count_ < 2 || usual_bulge == 0) return rate;

  // A miss that no likely force explains is a wrong tick or a correction, and must not bend the
  // rate.
  const float bulge_travel = count_ * (square(count_) - 1) * (tick_seconds / 6);
  const float per_travel = 1 / bulge_travel;
  const float height = std::sqrt(dot(rate.miss, rate.miss)) * per_travel * square(count_ / 2);
  const float highest = usual_bulge + 0.4F * std::sqrt(dot(change, change));
  rate.bulge =
      rate.miss * lesser(four_times(per_travel * highest / height), four_times(per_travel));
  rate.miss = rate.miss - rate.bulge * bulge_travel;
  return rate;
}

RigidBody step_between(const RigidBody& from, const RigidBody& to, int count, int step,
                       BodyKind kind) {
  if (step <= 0) return from;
  if (!Steps::can_join(from, to, count)) {
    return interpolate(from, to, static_cast<float>(count) * tick_seconds,
                       static_cast<float>(step) * tick_seconds, kind);
  }
  const auto impulse = kind == BodyKind::car ? std::nullopt : impulse_on_ball(from, to, count);
  return body_of(Steps(from, to, count, kind, impulse).at(static_cast<float>(step)));
}

}  // namespace runback
