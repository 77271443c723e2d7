// Plays a shot in the simulator as the game would: one car, and unlimited boost.
#pragma once

#include <optional>

#include "rocket_league/engine/engine.hpp"
#include "rocket_league/shots/meeting.hpp"

namespace runback::shots {

/// On the axes of the drill that it was fitted to.
struct ShotStart {
  Tick tick = 0;
  RigidBody ball{};
  RigidBody car{};
};

struct Ending {
  bool is_touched = false;
  std::optional<int> scoring_team{};
};

/// How it ends, by the tick `end`, if the player presses nothing.
Ending idle_ending(const practice::Engine& drill, const ShotStart& start, Tick end);

/// Whether some way of driving makes its first touch at the meeting.
bool can_reach(const practice::Engine& drill, const ShotStart& start, const Meeting& meeting);

}  // namespace runback::shots
