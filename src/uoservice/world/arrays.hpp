// Observations and actions for training. docs/training.md describes each array.
#pragma once

#include <optional>
#include <vector>

#include "core/arrays.hpp"
#include "runback/uoservice/terrain.hpp"
#include "uoservice/world/history.hpp"

namespace runback::uoservice {

struct ArrayOptions {
  std::size_t mobiles = 8;
  std::size_t items = 16;
  bool collapse_idle = false;
  std::optional<Terrain> terrain{};
  std::size_t radius = 8;
  bool per_decision = false;
};

std::vector<NamedArray> arrays_of(const History& history, const ArrayOptions& options);

}  // namespace runback::uoservice
