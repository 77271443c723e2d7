#include "rocket_league/shots/ball_fit.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "rocket_league/game/arena.hpp"
#include "rocket_league/game/balls.hpp"
#include "rocket_league/game/flight.hpp"
#include "rocket_league/game/geometry.hpp"
#include "rocket_league/game/rules.hpp"

namespace runback::shots {
namespace {

using practice::Tick;

constexpr float resting_height = 93.15F;
constexpr float top_speed = 6'000;

/// A location and a velocity. A third of a second's travel weighs as much as a distance.
using State = std::array<float, 6>;
constexpr float seconds_of_travel = 1.0F / 3;

State state_of(const RigidBody& ball) {
  const Vec3 travel = ball.velocity * seconds_of_travel;
  return {ball.location.x, ball.location.y, ball.location.z, travel.x, travel.y, travel.z};
}

RigidBody ball_of(const State& state) {
  return {.location = {state[0], state[1], std::max(state[2], resting_height)},
          .velocity = Vec3{state[3], state[4], state[5]} / seconds_of_travel};
}

State plus(State state, const State& change, float factor) {
  for (std::size_t i = 0; i < state.size(); ++i) state[i] += factor * change[i];
  return state;
}

float dot(const State& a, const State& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0F);
}

/// The change that best takes `miss` away, by least squares, one value at a time. The damping keeps
/// what makes no difference, such as the height of a ball that ends up rolling, as it was.
State best_change(const std::array<State, 6>& slopes, State miss) {
  constexpr float damping = 0.002F;
  State change{};
  for (int sweep = 0; sweep < 300; ++sweep) {
    for (std::size_t i = 0; i < change.size(); ++i) {
      const float step =
          -(dot(slopes[i], miss) + damping * change[i]) / (dot(slopes[i], slopes[i]) + damping);
      change[i] += step;
      miss = plus(miss, slopes[i], step);
    }
  }
  return change;
}

bool is_possible_start(const RigidBody& ball) {
  const rocket_league::Arena& arena = rocket_league::standard_arena();
  const Vec3 place = glm::abs(ball.location);
  const float room =
      std::min({arena.side.distance(place.x, place.y), arena.slant.distance(place.x, place.y),
                arena.half_length - place.y});
  const float height = std::min(place.z, arena.height - place.z);
  // Between the floor and a wall is a ramp, and the like under the ceiling.
  const glm::vec2 in_curve = glm::max(arena.floor_curve - glm::vec2{room, height}, 0.0F);
  constexpr float overlap = 5;
  const float radius = rocket_league::standard_ball.radius - overlap;
  return glm::length(in_curve) <= arena.floor_curve - radius &&
         glm::length(ball.velocity) <= top_speed;
}

/// Of a ball that touches the arena.
bool is_on_a_flat(Vec3 location) {
  const rocket_league::Arena& arena = rocket_league::standard_arena();
  const Vec3 place = glm::abs(location);
  std::array walls{arena.side.distance(place.x, place.y), arena.slant.distance(place.x, place.y),
                   arena.half_length - place.y};
  std::ranges::sort(walls);
  const float room_above = arena.height - place.z;
  constexpr float touching = 130;
  constexpr float clear_of_a_corner = 400;
  const bool is_at_goal = place.y > arena.half_length - arena.floor_curve && arena.goal &&
                          place.x < arena.goal->half_width + touching &&
                          place.z < arena.goal->height + touching;
  if (is_at_goal) return place.z < touching && place.x < arena.goal->half_width - touching;
  if (walls[0] > touching)
    return walls[0] > arena.floor_curve && (place.z < touching || walls[0] > arena.ceiling_curve);
  return walls[1] > clear_of_a_corner && place.z > arena.floor_curve &&
         room_above > arena.ceiling_curve;
}

void undo_bounces(RigidBody& ball) {
  const auto undo = [&](Vec3 inwards, float distance) {
    constexpr float kept_across = 0.6F;
    constexpr float kept_along = 0.75F;
    const float away = glm::dot(ball.velocity, inwards);
    if (distance < resting_height && away > 0)
      ball.velocity = (ball.velocity - away * inwards) / kept_along - away * inwards / kept_across;
  };
  const rocket_league::Arena& arena = rocket_league::standard_arena();
  const Vec3 place = glm::abs(ball.location);
  const Vec3 inwards = -glm::sign(ball.location);
  for (const rocket_league::Arena::Wall& wall : {arena.side, arena.slant})
    undo(inwards * Vec3{wall.a, wall.b, 0} * wall.scale, wall.distance(place.x, place.y));
  undo({0, inwards.y, 0}, arena.half_length - place.y);
  undo({0, 0, -1}, arena.height - ball.location.z);
  undo({0, 0, 1}, ball.location.z);
}

}  // namespace

RigidBody BallFitter::flown(const RigidBody& start, Tick ticks) {
  world_->place_ball(start);
  for (Tick tick = 0; tick < ticks; ++tick) world_->step();
  return world_->ball();
}

bool BallFitter::meets_a_curve(const RigidBody& start, Tick ticks) {
  constexpr float more_than_falling = 15;
  world_->place_ball(start);
  for (Tick tick = 0; tick < ticks; ++tick) {
    const Vec3 before = world_->ball().velocity;
    world_->step();
    const RigidBody ball = world_->ball();
    if (glm::distance(ball.velocity, before) > more_than_falling && !is_on_a_flat(ball.location))
      return true;
  }
  return false;
}

std::optional<int> BallFitter::scoring_team(const RigidBody& start, Tick ticks) {
  const rocket_league::Arena& arena = rocket_league::standard_arena();
  world_->place_ball(start);
  for (Tick tick = 0; tick < ticks; ++tick) {
    world_->step();
    if (const auto team = rocket_league::team_scoring_with(world_->ball().location, arena))
      return team;
  }
  return std::nullopt;
}

std::optional<RigidBody> BallFitter::fit(RigidBody guess, const RigidBody& arrival, Tick ticks) {
  if (!is_possible_start(guess)) return std::nullopt;
  const auto miss_of = [&](const State& start) {
    return plus(state_of(flown(ball_of(start), ticks)), state_of(arrival), -1);
  };
  State start = state_of(guess);
  State miss = miss_of(start);

  constexpr int most_rounds = 8;
  constexpr float near_enough = 8;
  for (int round = 0; round < most_rounds && dot(miss, miss) > square(near_enough); ++round) {
    // A bounce falls on a whole tick, so a small nudge would measure only that.
    constexpr float nudge = 25;
    std::array<State, 6> slopes{};
    for (std::size_t i = 0; i < start.size(); ++i) {
      State nudged = start;
      nudged[i] += nudge;
      slopes[i] = plus({}, plus(miss_of(nudged), miss, -1), 1 / nudge);
    }

    const State change = best_change(slopes, miss);
    bool is_better = false;
    for (const float share : {1.0F, 0.5F, 0.2F}) {
      const State next = plus(start, change, share);
      if (!is_possible_start(ball_of(next))) continue;
      const State next_miss = miss_of(next);
      is_better = dot(next_miss, next_miss) < dot(miss, miss);
      if (!is_better) continue;
      start = state_of(ball_of(next));
      miss = next_miss;
      break;
    }
    if (!is_better) break;
  }
  if (!arrives_as(flown(ball_of(start), ticks), arrival)) return std::nullopt;
  return ball_of(start);
}

bool arrives_as(const RigidBody& ball, const RigidBody& recorded) {
  // The promise is 50 uu at the touch, which comes a few ticks after the record.
  constexpr float near = 35;
  const float slack = std::max(90.0F, 0.07F * glm::length(recorded.velocity));
  return glm::distance(ball.location, recorded.location) <= near &&
         glm::distance(ball.velocity, recorded.velocity) <= slack;
}

RigidBody traced_back(RigidBody ball, Tick ticks) {
  constexpr float drag = 0.03F;
  constexpr float slowest_bounce = 40;
  ball.angular_velocity = Vec3{0};
  if (ball.location.z < resting_height + 5 && std::abs(ball.velocity.z) < slowest_bounce) {
    ball.velocity.z = 0;
    ball.location -= ball.velocity * practice::seconds_in(ticks);
    return ball;
  }
  for (Tick tick = 0; tick < ticks; ++tick) {
    ball.location -= ball.velocity * tick_seconds;
    ball.velocity = ball.velocity * (1 + drag * tick_seconds) + Vec3{0, 0, gravity * tick_seconds};
    undo_bounces(ball);
  }
  ball.location.z = std::max(ball.location.z, resting_height);
  return ball;
}

}  // namespace runback::shots
