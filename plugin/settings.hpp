// The plugin's console variables.
#pragma once

#include <span>
#include <string>

#include "rocket_league/engine/engine.hpp"
#include "sdk.hpp"

namespace runback::plugin {

/// What the tab has selected.
struct Selection {
  int group = 0;  ///< from 1, or 0 for all
  std::string kind = "all";
  int choice = 1;  ///< an entry, from 1

  bool operator==(const Selection&) const = default;
};

struct Settings {
  practice::Options practice;
  float bot_skill = 1;
  bool shuffle = false;
  bool adapt = true;
  bool load_map = true;
  bool limit_boost = true;
  bool bind_keys = false;
  bool show_status = true;
  Selection selection;
  std::string replay_folder;
};

struct Switch {
  const char* name;
  const char* label;
  bool& (*in)(Settings&);
};

std::span<const Switch> switches();
constexpr float slowest_speed = 0.1F;

void register_settings(CVarManagerWrapper& console);
Settings read_settings(CVarManagerWrapper& console);

}  // namespace runback::plugin
