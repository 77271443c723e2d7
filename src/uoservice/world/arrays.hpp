// Observations and actions for training. docs/python.md describes each array.
#pragma once

#include <vector>

#include "core/arrays.hpp"
#include "uoservice/world/decisions.hpp"
#include "uoservice/world/history.hpp"
#include "uoservice/world/observation_arrays.hpp"

namespace runback::uoservice {

struct ArrayOptions {
  SightOptions sight{};
  Merging merging = Merging::nothing;
  bool transitions = false;  ///< adds the rewards and the ends of episodes
};

std::vector<NamedArray> arrays_of(const History& history, const ArrayOptions& options);
/// For the same rows, the observation after each action. It needs `transitions`.
std::vector<NamedArray> next_observations_of(const History& history, const ArrayOptions& options);

}  // namespace runback::uoservice
