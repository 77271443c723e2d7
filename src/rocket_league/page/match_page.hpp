#pragma once

#include <optional>
#include <string>

#include "core/page.hpp"
#include "rocket_league/match/match.hpp"
#include "runback/scenario.hpp"

namespace runback::rocket_league {

struct PageOptions {
  std::string path;  ///< as the user would type it; the page's command for a clip names it
  // Where the page opens.
  std::optional<int> frame{};
  std::optional<std::string> player{};
  std::optional<int> drill{};  ///< if the file is a pack
};

Page match_page(const Match& match, const PageOptions& options);
Page scenario_page(Scenario scenario, const PageOptions& options = {});

}  // namespace runback::rocket_league
