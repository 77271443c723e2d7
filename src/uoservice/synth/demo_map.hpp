#pragma once

#include <string>
#include <utility>
#include <vector>

#include "core/bytes.hpp"

namespace runback::uoservice {

/// A made-up village on facet 1, as the game's files by name.
std::vector<std::pair<std::string, Buffer>> demo_map();

}  // namespace runback::uoservice
