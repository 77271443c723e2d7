// Searches for inputs that win a drill. docs/rehearsal.md says how, and how well.
#pragma once

#include <optional>
#include <stop_token>

#include "rocket_league/physics/input_script.hpp"
#include "rocket_league/physics/simulation.hpp"

namespace runback::physics {

/// All that one attempt depends on, other than the player's inputs.
struct Setting {
  const Scenario& scenario;
  practice::Options options{};
  Skill skill = Skill::pro;
  std::optional<practice::Tick> start{};  ///< if it was moved
};

struct Solution {
  /// If nothing wins, what came nearest.
  InputScript script;
  /// The share of slightly different tries that lose, from 0 to 1. Empty if nothing wins.
  std::optional<float> difficulty;
};

/// The same setting gives the same solution, unless the search is stopped.
Solution solve(const Setting& setting, const std::stop_token& stop = {});

/// With its attempt about to begin.
Simulation simulation_of(const Setting& setting, Driver driver);

/// Plays the attempt to its end.
void play_back(Simulation& simulation, const InputScript& script);

}  // namespace runback::physics
