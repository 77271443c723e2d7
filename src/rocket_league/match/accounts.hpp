#pragma once

#include <string>

#include "rocket_league/wire/values.hpp"

namespace runback::rocket_league {

/// Such as "steam:76561198000000000": the same in all of a human's matches. Empty if there is no
/// id.
std::string account_of(const wire::UniqueId& id);

}  // namespace runback::rocket_league
