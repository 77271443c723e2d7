#include "rocket_league/game/steps.hpp"

namespace runback {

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

RigidBody step_between(const RigidBody& from, const RigidBody& to, int count, int step,
                       BodyKind kind) {
  if (step <= 0) return from;
  if (!Steps::can_join(lanes_of(from), lanes_of(to), count)) {
    return interpolate(from, to, static_cast<float>(count) * tick_seconds,
                       static_cast<float>(step) * tick_seconds, kind);
  }
  const auto impulse = kind == BodyKind::car ? std::nullopt : impulse_on_ball(from, to, count);
  return body_of(
      Steps(lanes_of(from), lanes_of(to), count, kind, impulse).at(static_cast<float>(step)));
}

}  // namespace runback
