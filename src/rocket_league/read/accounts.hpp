#pragma once

#include <string>

#include "rocket_league/wire/properties.hpp"
#include "rocket_league/wire/values.hpp"

namespace runback::rocket_league {

/// Such as "steam:76561198000000000": the same in all of a human's matches. Empty if there is no
/// id.
std::string account_of(const wire::UniqueId& id);

/// How the account ends of the player on a line of the header's scoreboard, such as ":7656". Empty
/// if the line has no id.
std::string account_ending_of(const wire::Properties& line);

}  // namespace runback::rocket_league
