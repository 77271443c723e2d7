#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "uoservice/world/history.hpp"

namespace runback::uoservice {

struct Moment {
  int step = 0;
  std::string_view kind;  ///< "kill", "loot", "trade" or "lost"
  std::string text;
};

/// What is worth jumping to, by step.
std::vector<Moment> story_of(const History& history);

}  // namespace runback::uoservice
