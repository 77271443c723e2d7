#pragma once

#include <optional>
#include <string>

#include "runback/uoservice/terrain.hpp"
#include "uoservice/world/history.hpp"

namespace runback::cli {

/// Panels for a terminal. Empty ones are left out.
std::string world_text(const uoservice::History& history, const uoservice::World& world,
                       const std::optional<uoservice::Surroundings>& surroundings);

}  // namespace runback::cli
