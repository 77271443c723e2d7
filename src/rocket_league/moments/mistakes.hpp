// The mistakes that coaches name. They rest on where everyone is, so they are found only in the
// matches that the danger model knows.
#pragma once

#include <vector>

#include "rocket_league/moments/incidents.hpp"

namespace runback::rocket_league {

/// `incidents` has the whiffs already, since some mistakes follow from one.
void add_mistakes(const PlayView& view, WantedPlayers wanted, std::vector<Incident>& incidents);

}  // namespace runback::rocket_league
