#include "cli/player_home.hpp"

#include "inputs/game_folders.hpp"
#include "store/earlier_folders.hpp"
#include "store/plugin_installation.hpp"

namespace runback::cli {

Home opened_home(Console& console) {
  Home home = Home::of_user();
  const auto bakkesmod = inputs::find_bakkesmod_folder();
  for (const std::string& message : tidy_up(home, bakkesmod)) console.warning(message);
  if (bakkesmod && PluginInstallation(*bakkesmod).is_from_earlier_version()) {
    console.warning(
        "the plugin is from an earlier version, and does not look where drills are kept now; "
        "`runback plugin install` replaces it");
  }
  return home;
}

}  // namespace runback::cli
