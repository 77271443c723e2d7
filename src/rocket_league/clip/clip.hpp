#pragma once

#include <string>

#include "rocket_league/match/match.hpp"
#include "runback/replay.hpp"
#include "runback/scenario.hpp"

namespace runback::rocket_league {

Scenario cut_scenario(const Match& match, std::string file_name, const Moment& moment,
                      const ScenarioOptions& options);

/// Every frame, across goals and kickoffs: for showing, not for practice.
Scenario whole_match(const Match& match, std::string file_name);

}  // namespace runback::rocket_league
