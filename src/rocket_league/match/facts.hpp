// The kinds of fact that a match is built from, so that those a game patch has hidden stay unknown.
#pragma once

#include <cstdint>
#include <optional>

namespace runback::rocket_league {

enum class Fact : std::uint8_t {
  motion,
  throttle,
  steer,
  handbrake,
  moves,  ///< boosting, jumps and flips
  flip_direction,
  flip_rules,  ///< what gives a flip back
  boost,
  pickups,
  demolitions,
  clock,
  overtime,
  phase,
  score,
  scoreboard,  ///< each player's points, goals, assists, saves and shots
  names,
  accounts,
  bots,
  ball_cam,
  drivers,
  teams,
  car_bodies,
  carrier,
  ball_details,
  mutators,
  guid,
  playlist,
  count,
};

/// A set of facts.
class Facts {
 public:
  constexpr Facts() = default;
  constexpr Facts(Fact fact) : bits_(1U << static_cast<unsigned>(fact)) {}

  constexpr bool has_any(Facts others) const { return (bits_ & others.bits_) != 0; }
  constexpr Facts& operator|=(Facts others) {
    bits_ |= others.bits_;
    return *this;
  }

  /// For a set of unknown facts: the value, unless it needs one of them.
  template <class T>
  std::optional<T> unless_needs(Facts needs, const T& value) const {
    return has_any(needs) ? std::nullopt : std::optional(value);
  }

 private:
  std::uint32_t bits_ = 0;
};

constexpr Facts operator|(Facts a, Facts b) {
  return a |= b;
}

constexpr Facts operator|(Fact a, Fact b) {
  return Facts(a) | Facts(b);
}

/// What each estimate is built from.
namespace needs {
constexpr Facts boost = Fact::boost | Fact::moves | Fact::pickups | Fact::motion;
constexpr Facts on_ground = Fact::motion | Fact::moves;
constexpr Facts has_flip = on_ground | Fact::flip_rules;
constexpr Facts air_inputs = on_ground | Fact::steer | Fact::flip_direction;
constexpr Facts pads = Fact::pickups | Fact::motion;
}  // namespace needs

}  // namespace runback::rocket_league
