#pragma once

#include <string_view>
#include <vector>

#include "core/table.hpp"
#include "uoservice/world/history.hpp"

namespace runback::uoservice {

std::vector<std::string_view> table_names();
/// The name must be one of those.
Table table_of(const History& history, std::string_view name);

}  // namespace runback::uoservice
