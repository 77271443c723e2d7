#pragma once

#include <string_view>

#include "core/bytes.hpp"

namespace runback::rocket_league {

/// A made-up Season 24 replay of half a minute: a kickoff, a demolition, a goal and two marks.
Buffer demo_match(std::string_view recorder = "Blue One");

}  // namespace runback::rocket_league
