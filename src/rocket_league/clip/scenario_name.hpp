#pragma once

#include <cstdint>
#include <string>

#include "runback/scenario.hpp"

namespace runback::rocket_league {

/// "2026-10-01_Made-up-match_goal-1_Blue-One_1a2b3c.json": date, replay, moment, player, and a few
/// digits that tell apart replays with the same name.
std::string scenario_file_name(const Scenario& scenario, bool is_exact_clip = false);

}  // namespace runback::rocket_league
