// Where the game keeps the packs of its Custom Training.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace runback::app {

struct GamePack {
  std::filesystem::path path;
  std::string_view tab;  ///< of the game's menu; empty for a file that lies elsewhere
};

/// Of every account on this machine. It opens no file.
std::vector<GamePack> packs_in_the_game();

}  // namespace runback::app
