// From the types in the arrays back to words.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>

#include "uoservice/world/history.hpp"

namespace runback::uoservice {

/// Two names can have the same type.
using TypeNames = std::map<std::uint32_t, std::set<std::string>>;

/// Of the mobiles, items, offers and popup entries.
TypeNames type_names_in(const History& history);
TypeNames type_names_in(const World& world);

}  // namespace runback::uoservice
