#pragma once

#include <deque>
#include <memory>

#include "rocket_league/physics/world.hpp"

namespace runback::physics {

/// Where the ball will be if nobody touches it. It simulates only as far as it is asked.
class BallForecast {
 public:
  static constexpr Tick reach = 5 * ticks_per_second;

  /// Once on each tick.
  void follow(const RigidBody& ball);
  const RigidBody& after(Tick ticks);

 private:
  std::unique_ptr<World> world_;  // without cars
  RigidBody ball_;
  std::deque<RigidBody> path_;  // from the present tick on
};

}  // namespace runback::physics
