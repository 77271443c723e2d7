#include "rocket_league/game/flight.hpp"

#include <algorithm>
#include <cmath>

#include "core/intrinsics.hpp"
#include "rocket_league/game/balls.hpp"

namespace runback::rocket_league {
namespace {

constexpr float ball_radius = standard_ball.radius;
constexpr float restitution = 0.6F;

void fall(Movement& ball, float seconds) {
  // A bounce keeps this much of the speed. How much depends on the spin, and a roll keeps it all.
  constexpr Vec3 bounce{0.8F, 0.8F, -restitution};
  constexpr float slowest_bounce = 200;
  ball.velocity.z -= gravity * seconds;
  ball.location += ball.velocity * seconds;
  if (ball.location.z < ball_radius && ball.velocity.z < 0) {
    ball.velocity *= ball.velocity.z < -slowest_bounce ? bounce : Vec3{1, 1, 0};
    ball.location.z = ball_radius;
  }
}

bool fits_goal(Vec3 place, const Arena::Goal& goal) {
  return std::abs(place.x) < goal.half_width - ball_radius / 2 &&
         place.z < goal.height - ball_radius / 2;
}

/// `outwards` is a unit vector, and `distance` that of the ball's centre from the plane.
void bounce_off(Movement& ball, Vec3 outwards, float distance) {
  if (distance >= ball_radius) return;
  ball.location -= outwards * (ball_radius - distance);
  ball.velocity -= outwards * std::max(0.0F, glm::dot(ball.velocity, outwards)) * (1 + restitution);
}

}  // namespace

bool heads_into_goal(Movement ball, int team, const Arena* arena, float seconds) {
  if (arena == nullptr || !arena->goal || advance_of(ball.velocity, team) <= 0) return false;
  constexpr int steps_per_second = 30;
  for (int left = static_cast<int>(seconds * steps_per_second); left > 0; --left) {
    fall(ball, 1.0F / steps_per_second);
    if (advance_of(ball.location, team) >= arena->half_length)
      return fits_goal(ball.location, *arena->goal);
  }
  return false;
}

std::optional<int> team_scoring_with(Vec3 ball, const Arena& arena) {
  if (std::abs(ball.y) < arena.half_length + standard_ball.radius) return std::nullopt;
  return ball.y > 0 ? 0 : 1;
}

RUNBACK_FLATTEN void advance_roughly(Movement& ball, const Arena& arena, float seconds) {
  fall(ball, seconds);
  const Vec3& place = ball.location;
  const Vec3 side{std::copysign(1.0F, place.x), std::copysign(1.0F, place.y), 1};
  for (const Arena::Wall& wall : {arena.side, arena.slant}) {
    bounce_off(ball, side * Vec3{wall.a, wall.b, 0} * wall.scale,
               wall.distance(std::abs(place.x), std::abs(place.y)));
  }
  bounce_off(ball, {0, 0, 1}, arena.height - place.z);
  if (!arena.goal || !fits_goal(place, *arena.goal))
    bounce_off(ball, {0, side.y, 0}, arena.half_length - std::abs(place.y));
}

}  // namespace runback::rocket_league
