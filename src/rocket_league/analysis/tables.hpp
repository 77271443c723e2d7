#pragma once

#include <string_view>
#include <vector>

#include "core/table.hpp"
#include "rocket_league/analysis/samples.hpp"

namespace runback::rocket_league {

std::vector<std::string_view> table_names();
/// Whether the sampling makes a difference to this table.
bool is_sampled(std::string_view name);
/// The name must be one of those.
Table table_of(const Match& match, std::string_view name, const Sampling& sampling = {});

}  // namespace runback::rocket_league
