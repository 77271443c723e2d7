#pragma once

#include <string>

#include "runback/scenario.hpp"

namespace runback::rocket_league {

struct Naming {
  bool by_frames = false;  ///< for an exact clip
  bool with_kind = false;
  bool with_start = false;  ///< for a start or a window of the user's own choice
};

/// The same for the same moment and player, different for any other, and safe on every system.
std::string scenario_file_name(const Scenario& scenario, Naming naming = {});

}  // namespace runback::rocket_league
