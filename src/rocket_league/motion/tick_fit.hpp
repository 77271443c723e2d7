// The physics ticks that fit one body's records best.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "rocket_league/match/match.hpp"
#include "rocket_league/motion/states.hpp"

namespace runback::rocket_league {

/// Other evidence of the tick on which a record held.
struct TickHint {
  std::size_t record = 0;
  float tick = 0;
};

/// The records lie within one scene, and the hints are in their order.
std::vector<int> fit_ticks(const Match& match, std::span<const Record> records, Gaps gaps,
                           std::span<const TickHint> hints = {});

}  // namespace runback::rocket_league
