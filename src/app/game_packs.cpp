#include "app/game_packs.hpp"

#include <array>
#include <utility>

#include "inputs/file_finder.hpp"
#include "inputs/file_kind.hpp"
#include "inputs/game_folders.hpp"

namespace runback::app {

std::vector<GamePack> packs_in_the_game() {
  // The last folder is spelled as the game spells it.
  constexpr std::array<std::pair<const char*, const char*>, 3> tabs_of_folders{
      {{"MyTraining", "Created"}, {"Downloaded", "Downloaded"}, {"Favorities", "Favorites"}}};
  const std::vector<std::filesystem::path> accounts = inputs::training_accounts();
  std::vector<GamePack> packs;
  for (const auto& [folder, tab] : tabs_of_folders) {
    for (const std::filesystem::path& account : accounts) {
      for (auto& path : inputs::files_below(account / folder, {inputs::training_pack_extension}))
        packs.push_back({std::move(path), tab});
    }
  }
  return packs;
}

}  // namespace runback::app
