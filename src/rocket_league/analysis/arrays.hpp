// Observations and actions for training. docs/training.md describes each array.
#pragma once

#include <optional>
#include <vector>

#include "os/arrays.hpp"
#include "rocket_league/match/match.hpp"

namespace runback::rocket_league {

struct ArrayOptions {
  std::optional<double> fps{};
  std::size_t team_size = 3;
  bool mirror = false;
};

/// The observations are causal if the match's gaps were filled from the past.
std::vector<NamedArray> arrays_of(const Match& match, const ArrayOptions& options);

}  // namespace runback::rocket_league
