// The plugin's console variables, and the tab that shows them.
#pragma once

#include <string>
#include <vector>

#include "rocket_league/practice/catalogue.hpp"
#include "rocket_league/practice/engine.hpp"
#include "sdk.hpp"

namespace runback::plugin {

struct Settings {
  practice::Options practice;
  bool load_map = true;
  bool limit_boost = true;
  bool bind_keys = false;
  bool show_status = true;
  int choice = 1;  ///< the entry that the tab has selected
  std::string replay_folder;
};

void register_settings(CVarManagerWrapper& console);
Settings read_settings(CVarManagerWrapper& console);

/// The content of a BakkesMod .set file.
std::string settings_tab(const std::vector<practice::Catalogue::Entry>& entries);

}  // namespace runback::plugin
