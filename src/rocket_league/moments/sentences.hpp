// A moment in one plain sentence, for the player whose it is.
#pragma once

#include "rocket_league/moments/appraiser.hpp"
#include "runback/replay.hpp"

namespace runback::rocket_league {

/// The moment has a kind. It is appraised, and given its text.
Found described(const Appraiser& appraiser, const Moment& moment, PlayerId player);

}  // namespace runback::rocket_league
