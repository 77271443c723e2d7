#pragma once

#include <vector>

#include "rocket_league/match/facts.hpp"
#include "rocket_league/wire/repairs.hpp"
#include "runback/error.hpp"

namespace runback::rocket_league {

/// The facts that the attributes which had to be skipped may have held. Adds a warning for each,
/// which names what is missing. `was_sent` is by object id.
Facts find_unknown_facts(const wire::Container& container, const wire::Repairs& repairs,
                         const std::vector<bool>& was_sent, Warnings& warnings);

}  // namespace runback::rocket_league
