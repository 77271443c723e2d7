// Balls that only look different.
#pragma once

#include <string_view>

namespace runback::rocket_league {

/// The archetype of the usual ball that this one is in all but its looks, or else its own.
std::string_view plays_like(std::string_view archetype);

}  // namespace runback::rocket_league
