// Which drills a workout takes today.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rocket_league/drills/entries.hpp"
#include "rocket_league/scenario/progress.hpp"

namespace runback::practice {

/// Keeps the drills that are due; if none is, those that are not mastered; and otherwise all.
/// Returns what the player should know about that.
std::optional<std::string> keep_due(std::vector<Entry>& entries, const Progress& progress,
                                    std::string_view today);

/// Those that have had an attempt. A drill that is in several packs is taken once.
std::vector<Entry> practised_among(const std::vector<Entry>& entries, const Progress& progress);

}  // namespace runback::practice
