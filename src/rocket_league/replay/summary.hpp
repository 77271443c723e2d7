#pragma once

#include "rocket_league/match/match.hpp"
#include "rocket_league/wire/container.hpp"
#include "runback/replay.hpp"

namespace runback::rocket_league {

Summary summarise(const Match& match);
/// What the header alone says. All frames count as missing.
Summary summarise(const wire::Outline& header);

}  // namespace runback::rocket_league
