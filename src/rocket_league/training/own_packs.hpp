// Writes shots as training packs among the player's own, none of which may be lost.
#pragma once

#include <filesystem>
#include <span>

#include "rocket_league/training/training_pack.hpp"

namespace runback::training {

struct TypedShot {
  PackType type = PackType::striker;
  Shot shot{};
};

struct WrittenPack {
  std::filesystem::path path;
  std::string name;  ///< in the game's menu
  PackType type = PackType::striker;
  std::size_t shots = 0;
};

/// One pack for each type, and more where the game's limit of shots asks for it. They replace all
/// that runback wrote there under this title, other than what has since been edited or published.
std::vector<WrittenPack> write_packs(const std::filesystem::path& folder, std::string_view title,
                                     std::span<const TypedShot> shots);

}  // namespace runback::training
