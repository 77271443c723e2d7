#include "rocket_league/danger/features.hpp"

#include <algorithm>
#include <cmath>

#include "rocket_league/game/flight.hpp"

namespace runback::rocket_league {
namespace {

using Car = FieldState::Car;

constexpr float step_seconds = 0.125F;
constexpr std::size_t path_steps = 25;
constexpr float never = 4;          // seconds
constexpr float far_away = 10'000;  // uu

Vec3 direction_of(Vec3 vector) {
  return vector / (glm::length(vector) + 1);
}

/// 1 at zero, and a half at `scale`.
float nearness(float value, float scale) {
  return 1 / (1 + square(value / scale));
}

/// From -1 to 1, and steepest at zero.
float soft_sign(float value, float scale) {
  return value / (std::abs(value) + scale);
}

/// The ball's next seconds, if nobody touches it.
struct BallPath {
  explicit BallPath(Movement ball) {
    for (std::size_t step = 0; step < path_steps; ++step) {
      places[step] = ball.location;
      if (std::abs(ball.location.y) <= standard_arena().half_length) {
        advance_roughly(ball, standard_arena(), step_seconds);
      } else {
        float& entry = seconds_to_goal[ball.location.y > 0 ? 0 : 1];
        entry = std::min(entry, static_cast<float>(step) * step_seconds);
      }
    }
  }

  std::array<Vec3, path_steps> places{};
  std::array<float, 2> seconds_to_goal{never, never};  // by the team that would score
};

/// When and where a car could first meet the ball.
struct Arrival {
  Car car;
  float seconds = never;
  Vec3 place{0};
};

Arrival arrival_of(const Car& car, const BallPath& path) {
  const float push = 700 + 900 * std::min(car.boost / 30, 1.0F);
  const float climb = 250 + 450 * std::min(car.boost / 40, 1.0F);
  constexpr float reach = 170;
  float last_gap = 0;
  for (std::size_t step = 0; step < path_steps; ++step) {
    const float seconds = static_cast<float>(step) * step_seconds;
    const Vec3 way = path.places[step] - car.location;
    const float distance = std::sqrt(square(way.x) + square(way.y));
    const float closing = (car.velocity.x * way.x + car.velocity.y * way.y) / (distance + 1);
    const float driven = std::min(closing + push * seconds / 2, car_top_speed) * seconds;
    const float climbed = (climb + std::max(car.velocity.z, 0.0F) / 2) * seconds;
    const float gap = std::max(distance - driven, way.z - climbed) - reach;
    if (gap <= 0) {
      const float early = step > 0 ? gap / (gap - last_gap) : 0;
      return {car, seconds - early * step_seconds, path.places[step]};
    }
    last_gap = gap;
  }
  return {car, never, path.places.back()};
}

/// A team's two quickest to the ball. A missing player never arrives.
struct Race {
  Arrival first;
  float second_seconds = never;
  float cars = 0;
};

Race race_of(const FieldState& state, const BallPath& path, int team) {
  Race race{{{{state.ball.location + Vec3{0, 0, -far_away}, Vec3{0}}, team, 0},
             never,
             path.places.back()}};
  for (const Car& car : state.cars) {
    if (car.team != team) continue;
    const Arrival arrival = arrival_of(car, path);
    if (race.cars == 0 || arrival.seconds < race.first.seconds) {
      race.second_seconds = race.first.seconds;
      race.first = arrival;
    } else {
      race.second_seconds = std::min(race.second_seconds, arrival.seconds);
    }
    ++race.cars;
  }
  return race;
}

/// How a team stands between a place and its goal.
struct Cover {
  Cover(const FieldState& state, int team, Vec3 place, Vec3 goal) {
    const Vec3 line = goal - place;
    for (const Car& car : state.cars) {
      if (car.team != team) continue;
      // Where it is going matters more than where it is.
      const Vec3 soon = car.location + car.velocity * 0.4F;
      const float distance = glm::distance(soon, goal);
      const float along =
          std::clamp(glm::dot(soon - place, line) / (length_squared(line) + 1), 0.1F, 1.0F);
      off_line = std::min(off_line, glm::distance(soon, place + line * along));
      behind_ball += 0.5F + soft_sign(glm::length(line) - distance, 400) / 2;
      second_distance = std::min(second_distance, std::max(distance, keeper_distance));
      if (distance < keeper_distance) {
        keeper_distance = distance;
        keeper_boost = car.boost;
        keeper_retreat = glm::dot(car.velocity, direction_of(goal - car.location));
      }
    }
  }

  float behind_ball = 0;
  float off_line = far_away;
  float keeper_distance = far_away;
  float keeper_boost = 0;
  float keeper_retreat = 0;
  float second_distance = far_away;
};

/// How wide the goal looks from a place, from 0 to 1.
float opening_from(Vec3 place, Vec3 goal) {
  const Vec3 way = goal - place;
  return std::min(1.0F, 900 * std::abs(way.y) / (length_squared(way) + 1));
}

DangerFeatures features_for(int team, const FieldState& state, const BallPath& path,
                            const Race& attack, const Race& defence) {
  const Movement& ball = state.ball;
  const float length = standard_arena().half_length;
  const Vec3 goal{0, team == 0 ? length + 200 : -length - 200, 200};
  const Arrival& striker = attack.first;
  const Arrival& challenger = defence.first;
  const Cover cover(state, 1 - team, striker.place, goal);
  const Cover rear(state, team, ball.location, {0, -goal.y, goal.z});

  float closest = far_away;
  for (const Vec3& place : path.places) closest = std::min(closest, glm::distance(place, goal));
  const float entry = path.seconds_to_goal[static_cast<std::size_t>(team)];
  const float on_target = 1 - entry / never;
  const float lead = soft_sign(challenger.seconds - striker.seconds, 0.4F);
  const auto aim_of = [&](const Arrival& arrival) {
    return glm::dot(direction_of(arrival.place - arrival.car.location),
                    direction_of(goal - arrival.place));
  };
  const float shot_distance = glm::distance(striker.place, goal);
  const float uncovered = 1 - nearness(cover.off_line, 1'000);
  const auto height_of = [](const Car& car) { return std::max(car.location.z, 0.0F) / 1'000; };

  // Each is scaled to about 1.
  return {
      advance_of(ball.location, team) / length,
      std::abs(ball.location.x) / 4'000,
      ball.location.z / 1'000,
      advance_of(ball.velocity, team) / 2'000,
      ball.velocity.x * soft_sign(ball.location.x, 500) / 2'000,
      ball.velocity.z / 1'000,
      glm::length(ball.velocity) / 2'000,
      glm::distance(ball.location, goal) / length,
      nearness(glm::distance(ball.location, goal), 1'500),
      opening_from(ball.location, goal),
      glm::dot(ball.velocity, direction_of(goal - ball.location)) / 2'000,
      closest / length,
      nearness(closest, 1'000),
      on_target,
      on_target * soft_sign(challenger.seconds - entry, 0.3F),
      1 - path.seconds_to_goal[static_cast<std::size_t>(1 - team)] / never,

      striker.seconds / 2,
      attack.second_seconds / 2,
      challenger.seconds / 2,
      defence.second_seconds / 2,
      lead,
      shot_distance / length,
      opening_from(striker.place, goal),
      striker.place.z / 1'000,
      aim_of(striker),
      glm::length(striker.car.velocity) / car_top_speed,
      striker.car.boost / 100,
      height_of(striker.car),
      nearness(glm::distance(striker.car.location, ball.location), 400),
      aim_of(challenger),
      challenger.car.boost / 100,
      height_of(challenger.car),

      cover.behind_ball,
      uncovered,
      cover.keeper_distance / length,
      soft_sign(cover.keeper_distance - shot_distance, 1'000),
      cover.keeper_retreat / car_top_speed,
      cover.keeper_boost / 100,
      cover.second_distance / length,
      (1 + lead) * uncovered * nearness(shot_distance, 4'000),
      rear.behind_ball,
      rear.keeper_distance / length,
      std::min(attack.cars, 4.0F) / 2,
      std::min(defence.cars, 4.0F) / 2,
  };
}

}  // namespace

std::array<DangerFeatures, 2> danger_features(const FieldState& state) {
  const BallPath path(state.ball);
  const Race blue = race_of(state, path, 0);
  const Race orange = race_of(state, path, 1);
  return {features_for(0, state, path, blue, orange), features_for(1, state, path, orange, blue)};
}

}  // namespace runback::rocket_league
