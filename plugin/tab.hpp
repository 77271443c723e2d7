// The plugin's tab in BakkesMod's window, which BakkesMod draws from a .set file.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "rocket_league/drills/entries.hpp"
#include "settings.hpp"

namespace runback::plugin {

/// The indices of the entries of the selected pack and kind.
std::vector<std::size_t> selected_entries(const std::vector<practice::Entry>& entries,
                                          const Selection& selection);

/// The file's content.
std::string settings_tab(const std::vector<practice::Entry>& entries, const Selection& selection);

}  // namespace runback::plugin
