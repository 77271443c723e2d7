#include "rocket_league/engine/advantage.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace runback::practice {

namespace {

using rocket_league::FieldState;

constexpr float longest_race = 4;

/// Roughly, and seen from above. The car keeps its velocity and adds to it.
float seconds_to_ball(const Movement& car, const Movement& ball) {
  constexpr float step = 0.1F;
  constexpr float acceleration = 1'400;
  constexpr float reach = 150;
  for (int steps = 0; static_cast<float>(steps) * step < longest_race; ++steps) {
    const float seconds = static_cast<float>(steps) * step;
    const glm::vec2 way = ball.location + ball.velocity * seconds - car.location;
    const float off_course = glm::length(way - glm::vec2(car.velocity) * seconds) - reach;
    if (off_course <= acceleration / 2 * square(seconds) &&
        glm::length(way) - reach <= car_top_speed * seconds) {
      return seconds;
    }
  }
  return longest_race;
}

}  // namespace

void FieldReader::look(const Playback& playback, const Observation& seen) {
  if (seen.ball) state_.ball = *seen.ball;
  state_.cars.clear();
  for (Seat seat = 0; seat < playback.drivers().size(); ++seat) {
    if (const auto& car = seen.cars[seat]) {
      state_.cars.push_back(
          {*car, playback.drivers()[seat].team, car->boost.value_or(FieldState::Car::usual_boost)});
    }
  }
}

void FieldReader::look_at_recording(const Playback& playback, Tick tick) {
  state_.ball = playback.ball(tick).value_or(RigidBody{});
  state_.cars.clear();
  for (Seat seat = 0; seat < playback.drivers().size(); ++seat) {
    if (const auto car = playback.car(seat, tick)) {
      state_.cars.push_back({car->body, playback.drivers()[seat].team,
                             car->state.boost.value_or(FieldState::Car::usual_boost)});
    }
  }
}

float FieldReader::advantage_of(int team) const {
  return rocket_league::danger_in(state_).advantage_of(team);
}

float FieldReader::head_start_of(int team) const {
  float own = longest_race;
  float opponents = longest_race;
  for (const FieldState::Car& car : state_.cars) {
    float& soonest = car.team == team ? own : opponents;
    soonest = std::min(soonest, seconds_to_ball(car, state_.ball));
  }
  return opponents - own;
}

}  // namespace runback::practice
