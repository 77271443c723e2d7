// What passes between the practice engine and the game on each physics tick.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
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

/// To the nearest. A time far beyond any drill's length is cut, so that it cannot overflow.
inline Tick ticks_in(double seconds) {
  constexpr double longest = 2 * limits::practice_seconds;
  return static_cast<Tick>(std::lround(std::clamp(seconds, -longest, longest) * ticks_per_second));
}

/// One of a scenario's cars. Unlike player ids, seats have no holes.
using Seat = std::size_t;
template <class Value>
using BySeat = std::array<Value, limits::practice_cars>;

/// What a host can do beyond placing bodies and driving the other cars. The engine writes only
/// that, and tells the player what is left out.
struct Host {
  bool sets_pads = true;
  bool sets_flips = true;     ///< whether a car has its flip
  bool sets_timers = false;   ///< a jump or a flip that is under way
  bool holds_player = true;   ///< replaces the player's controls
  bool has_drivers = true;    ///< can hand a car to a bot
  bool reports_goals = true;  ///< or else the engine tells them from the ball's place
};

struct SeenCar : RigidBody {
  bool on_ground = false;
  std::optional<float> boost{};  ///< 0 to 100
};

/// What has happened to a car since the last observation.
struct CarEvents {
  bool touched_ball = false;
  bool demolished = false;
};

struct Observation {
  Controls controls;  ///< the player's
  BySeat<std::optional<SeenCar>> cars;
  BySeat<CarEvents> events;
  std::optional<int> scoring_team;  ///< while the ball is in a net
  std::optional<RigidBody> ball;
  Tick ticks = 1;  ///< since the last observation
};

/// An empty field leaves that matter to the game.
struct BodyWrite {
  std::optional<RigidBody> body;
  bool hidden = false;
};

/// What a car carries over from the ticks before, beside its motion.
struct CarTimers {
  bool on_ground = false;
  bool jumped = false;
  bool jumping = false;
  bool double_jumped = false;
  bool flipped = false;
  float jump_seconds = 0;  ///< for how long the button was held
  float seconds_since_release = 0;
  float seconds_since_flip = 0;
  std::array<float, 2> flip_direction{};  ///< forward and right, during a flip
  float slide = 0;                        ///< how far a powerslide has built up
  Controls last_controls;
};

struct CarWrite : BodyWrite {
  std::optional<Controls> controls;
  std::optional<float> boost;  ///< 0 to 100
  std::optional<bool> has_flip;
  std::optional<CarTimers> timers;
  bool has_driver = false;  ///< the host's own bot drives it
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
