// The rows of the training arrays.
#pragma once

#include <cstdint>
#include <vector>

#include "uoservice/world/history.hpp"

namespace runback::uoservice {

/// An action, and for how many steps it was repeated.
struct Decision {
  int step = 0;
  Action action;
  int steps = 1;

  int last_step() const { return step + steps - 1; }
};

/// What becomes one row.
enum class Merging : std::uint8_t { nothing, idle_steps, decisions };

/// With `needs_outcome`, the state after each must be intact too, and none outlasts the player.
std::vector<Decision> decisions_in(const History& history, Merging merging, bool needs_outcome);

/// Whether the player's hit points reach 0 in this step.
bool player_dies(const History& history, int step);

}  // namespace runback::uoservice
