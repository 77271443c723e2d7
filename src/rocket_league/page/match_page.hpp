#pragma once

#include <filesystem>

#include "core/page.hpp"
#include "rocket_league/match/match.hpp"
#include "runback/scenario.hpp"

namespace runback::rocket_league {

/// `path` is as the user would type it; the page's command for a clip names it.
Page match_page(const Match& match, const std::filesystem::path& path);
Page scenario_page(Scenario scenario);

}  // namespace runback::rocket_league
