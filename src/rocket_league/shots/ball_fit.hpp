// Finds a start without spin from which the ball arrives as the recorded one did.
#pragma once

#include <memory>
#include <optional>

#include "rocket_league/physics/world.hpp"

namespace runback::shots {

class BallFitter {
 public:
  /// Improves on `guess`. Empty unless it finds a start inside the arena that arrives well enough.
  std::optional<RigidBody> fit(RigidBody guess, const RigidBody& arrival, practice::Tick ticks);

  RigidBody flown(const RigidBody& start, practice::Tick ticks);
  /// Whether it touches a post, a corner or a ramp. There our arena is not quite the game's.
  bool meets_a_curve(const RigidBody& start, practice::Tick ticks);
  /// Who gets a goal within these ticks, if nobody touches the ball.
  std::optional<int> scoring_team(const RigidBody& start, practice::Tick ticks);

 private:
  std::unique_ptr<physics::World> world_ = physics::make_world();  // without cars
};

/// Whether a ball is where the recorded one was, with nearly its velocity.
bool arrives_as(const RigidBody& ball, const RigidBody& recorded);

/// Roughly where a ball came from, if nobody touched it.
RigidBody traced_back(RigidBody ball, practice::Tick ticks);

}  // namespace runback::shots
