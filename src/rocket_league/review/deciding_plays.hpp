// The plays that did most to win or lose one match.
#pragma once

#include <vector>

#include "rocket_league/moments/appraiser.hpp"

namespace runback::rocket_league {

/// Up to five, in the order of the match, from the player's moments and their teammates' goals.
std::vector<Found> deciding_plays(const Appraiser& appraiser, PlayerId player,
                                  std::vector<Found> moments);
/// For whoever recorded the match.
std::vector<Found> deciding_plays(const Match& match);

}  // namespace runback::rocket_league
