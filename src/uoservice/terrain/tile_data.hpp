#pragma once

#include <filesystem>
#include <span>

#include "runback/uoservice/terrain.hpp"
#include "uoservice/terrain/game_file.hpp"

namespace runback::uoservice {

/// tiledata.mul: the name and flags of each kind of land and static.
class TileData {
 public:
  explicit TileData(const std::filesystem::path& folder);

  /// A static that is newer than the file stays without a name.
  void describe(Surroundings& surroundings) const;

 private:
  struct Section;
  Section land() const;
  Section statics() const;
  void describe(std::span<Tile> tiles, const Section& section) const;

  GameFile file_;
  std::size_t flag_bytes_ = 0;  // 4, and 8 from client 7.0.9
};

}  // namespace runback::uoservice
