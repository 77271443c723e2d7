#pragma once

#include "rocket_league/match/match.hpp"
#include "runback/replay.hpp"

namespace runback::rocket_league {

Summary summarise(const Match& match);

}  // namespace runback::rocket_league
