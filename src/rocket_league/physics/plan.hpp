// One way to play a drill, in a few numbers that a search can vary.
#pragma once

#include <variant>
#include <vector>

#include "rocket_league/engine/dice.hpp"
#include "rocket_league/physics/path_follower.hpp"
#include "rocket_league/physics/striker.hpp"

namespace runback::physics {

/// The rivals' driver plays all of it.
struct LikeABot {};

using Plan = std::variant<LikeABot, Detour, Strike>;

/// Where the ball goes without the player.
struct BallPath {
  Tick first = 0;
  std::vector<Vec3> places;

  Tick last() const { return first + static_cast<Tick>(places.size()) - 1; }
  Vec3 at(Tick tick) const;
};

/// Draws plans for one drill. The same drill gives the same plans on every machine.
class Planner {
 public:
  Planner(const practice::Engine& engine, BallPath ball);

  /// The recorded drive as it was.
  Detour recorded() const;
  Plan fresh();
  /// With an `amount` of 1, a plan differs by about as much as a good player's tries do.
  Plan varied(Plan plan, float amount);

 private:
  Strike fresh_strike();

  BallPath ball_;
  CarState car_;  // at the start
  Tick recorded_touch_ = 0;
  bool defends_ = false;
  std::vector<Tick> within_reach_;
  practice::Dice dice_;
};

/// The player's car at the start of the attempt.
CarState car_at_start(const practice::Engine& engine);

}  // namespace runback::physics
