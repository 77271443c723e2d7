// What one entry of the training arrays holds. An observation is a car's body and its CarFacts,
// then the ball's body and the GameFacts.
#pragma once

#include <string>
#include <vector>

#include "core/arrays.hpp"
#include "rocket_league/analysis/fields.hpp"
#include "rocket_league/motion/states.hpp"

namespace runback::rocket_league {

// Without one of these, the entries are masked. Boost has a value of its own for that.
constexpr Facts observation_needs = needs::has_flip | Fact::clock | Fact::overtime | Fact::score;
constexpr Facts action_needs =
    Fact::throttle | Fact::steer | Fact::handbrake | Fact::moves | Fact::flip_direction;

struct CarFacts {
  static constexpr std::size_t count = 4;

  float age = 0;  ///< seconds since its last record
  float boost = 0;
  AirState air;

  void operator()(auto put) const {
    put("age", age);
    put("boost", boost);
    put("on_ground", bool{air.on_ground});
    put("has_flip", bool{air.has_flip});
  }
};

struct GameFacts {
  static constexpr std::size_t count = 5;

  float ball_age = 0;
  bool has_ball = false;
  Scoreboard board;
  std::size_t team = 0;

  void operator()(auto put) const {
    put("ball_age", ball_age);
    put("has_ball", has_ball);
    put("clock", board.clock.value_or(0));
    put("overtime", board.overtime);
    put("lead", board.score[team] - board.score[1 - team]);
  }
};

inline std::vector<std::string> observation_names() {
  return feature_names([](auto put) {
    describe_body({}, put);
    CarFacts{}(put);
    describe_body({}, [&](std::string_view name, float) { put(formatted("ball_{}", name), 0); });
    GameFacts{}(put);
  });
}

struct Action {
  Inputs inputs;
  AirState before, after;

  void operator()(auto put) const {
    const bool flips = after.flipped && !before.flipped;
    put("throttle", inputs.throttle());
    put("steer", inputs.steer());
    put("handbrake", inputs.handbrake);
    put("boost", inputs.boosting);
    put("jump", after.jumping || (after.jumped && !before.jumped));
    put("double_jump", after.double_jumped && !before.double_jumped);
    put("flip", flips);
    put("flip_forward", flips ? static_cast<float>(after.flip_forward) / 100 : 0);
    put("flip_right", flips ? static_cast<float>(after.flip_right) / 100 : 0);
  }
};

}  // namespace runback::rocket_league
