#pragma once

#include <string>

#include "rocket_league/match/match.hpp"
#include "runback/replay.hpp"
#include "runback/scenario.hpp"

namespace runback::rocket_league {

Scenario cut_scenario(const Match& match, std::string file_name, const Moment& moment,
                      const ScenarioOptions& options);

}  // namespace runback::rocket_league
