// The sums that grow on every frame: where each car is, how it moves, and what boost it has.
#pragma once

#include <span>

#include "rocket_league/analysis/stats.hpp"
#include "rocket_league/play/play.hpp"

namespace runback::rocket_league {

/// The play has all of the match's frames, and the tallies are by player.
void add_times(const Match& match, const Play& play, std::span<Tally> players);

}  // namespace runback::rocket_league
