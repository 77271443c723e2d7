// What passes between the practice engine and the game on each physics tick.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "core/limits.hpp"
#include "rocket_league/game/controls.hpp"
#include "rocket_league/game/rules.hpp"
#include "runback/motion.hpp"

namespace runback::practice {

/// Physics steps since the scenario's first frame.
using Tick = int;

inline float seconds_in(Tick ticks) {
  return static_cast<float>(ticks) / ticks_per_second;
}

/// One of a scenario's cars. Unlike player ids, seats have no holes.
using Seat = std::size_t;
template <class Value>
using BySeat = std::array<Value, limits::practice_cars>;

struct SeenCar {
  Vec3 location{0};
  Vec3 velocity{0};
  bool on_ground = false;
};

/// What has happened to a car since the last tick.
struct CarEvents {
  bool touched_ball = false;
  bool demolished = false;
};

struct Observation {
  Controls controls;  ///< the player's
  BySeat<std::optional<SeenCar>> cars;
  BySeat<CarEvents> events;
  std::optional<int> scoring_team;  ///< while the ball is in a net
};

/// An empty field leaves that matter to the game.
struct BodyWrite {
  std::optional<RigidBody> body;
  bool hidden = false;
};

struct CarWrite : BodyWrite {
  std::optional<Controls> controls;
  std::optional<float> boost;  ///< 0 to 100
  std::optional<bool> has_flip;
};

struct PadWrite {
  Vec3 location{0};
  bool available = false;
};

struct Writes {
  BodyWrite ball;
  std::vector<CarWrite> cars;  ///< by seat
  bool reset_pads = false;     ///< comes before `pads`
  std::vector<PadWrite> pads;
  float game_speed = 1;
};

/// Keeps a body out of sight above the arena. Each `place` is clear of the others.
inline BodyWrite parked(std::size_t place) {
  constexpr float spacing = 400;
  return {RigidBody{{0, spacing * static_cast<float>(place), 5'000}}, true};
}

}  // namespace runback::practice
