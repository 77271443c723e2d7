// One play can give several moments, such as a whiff, an overcommit and the goal that followed.
#pragma once

#include <cstddef>
#include <vector>

#include "runback/replay.hpp"

namespace runback::rocket_league {

/// How much a moment changed, for better or worse. One without an impact has the least weight.
float weight_of(const Found& found);

/// Both are of one match.
bool are_one_play(const Found& first, const Found& second);

/// The index of the weightiest moment of each play of one match, the weightiest first.
std::vector<std::size_t> one_per_play(const std::vector<Found>& moments);

}  // namespace runback::rocket_league
