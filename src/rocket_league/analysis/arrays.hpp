// Observations and actions for training. docs/python.md describes each array.
#pragma once

#include <optional>
#include <vector>

#include "core/arrays.hpp"
#include "rocket_league/match/match.hpp"

namespace runback::rocket_league {

struct ArrayOptions {
  std::optional<double> fps{};
  std::size_t team_size = 3;
  bool mirror = false;
  bool causal = false;    ///< estimate a state between two records from the earlier one alone
  bool controls = false;  ///< add the array of that name
};

std::vector<NamedArray> arrays_of(const Match& match, const ArrayOptions& options);

}  // namespace runback::rocket_league
