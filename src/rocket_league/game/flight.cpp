#include "rocket_league/game/flight.hpp"

#include <cmath>

#include "rocket_league/game/balls.hpp"

namespace runback::rocket_league {

bool heads_into_goal(RigidBody ball, int team, const Arena* arena, float seconds) {
  const float ahead = team == 0 ? 1 : -1;
  if (arena == nullptr || !arena->goal || ball.velocity.y * ahead <= 0) return false;
  constexpr int steps_per_second = 30;
  constexpr float step = 1.0F / steps_per_second;
  constexpr float radius = standard_ball.radius;
  // A bounce keeps this much of the speed. How much depends on the spin, and a roll keeps it all.
  constexpr Vec3 bounce{0.8F, 0.8F, -0.6F};
  constexpr float slowest_bounce = 200;
  for (int left = static_cast<int>(seconds * steps_per_second); left > 0; --left) {
    ball.velocity.z -= gravity * step;
    ball.location += ball.velocity * step;
    if (ball.location.z < radius && ball.velocity.z < 0) {
      ball.velocity *= ball.velocity.z < -slowest_bounce ? bounce : Vec3{1, 1, 0};
      ball.location.z = radius;
    }
    if (ball.location.y * ahead >= arena->half_length) {
      return std::abs(ball.location.x) < arena->goal->half_width - radius / 2 &&
             ball.location.z < arena->goal->height - radius / 2;
    }
  }
  return false;
}

}  // namespace runback::rocket_league
