// What `stats` prints.
#pragma once

#include <string>

#include "rocket_league/analysis/careers.hpp"

namespace runback::cli {

std::string match_table(const rocket_league::Match& match,
                        const rocket_league::MatchTallies& tallies);
std::string totals_of(const rocket_league::Careers& all, const Warnings& repeats, bool as_json);

}  // namespace runback::cli
