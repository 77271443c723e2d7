// Land and statics, from the user's own Ultima Online folder.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "runback/error.hpp"
#include "runback/uoservice/world.hpp"

namespace runback::uoservice {

struct Tile : Position {
  // Some of the game's flags.
  static constexpr std::uint64_t wall = 0x10, impassable = 0x40, wet = 0x80, surface = 0x200,
                                 foliage = 0x20000, roof = 0x10000000, door = 0x20000000;

  int z = 0;
  int id = 0;  ///< land and statics are numbered apart
  std::string name;
  std::uint64_t flags = 0;

  bool operator==(const Tile&) const = default;
};

struct Surroundings {
  std::vector<Tile> land;
  std::vector<Tile> statics;  ///< walls, trees and the like; a tile can have several
};

/// Reads the files on demand. Cheap to copy and safe to share between threads.
class Terrain {
 public:
  /// A recording does not name its facet; 1 is Trammel. With `x_maps`, files such as map1x.mul are
  /// read where the folder has them.
  explicit Terrain(const std::filesystem::path& game_folder, int facet = 1, bool x_maps = false);

  /// The tiles from one corner to the other, both included, as far as they are on the map.
  Surroundings between(Position first, Position last) const;
  Surroundings around(Position centre, std::uint32_t radius) const;
  /// In words, why there is no land at this place.
  std::string why_not_on_map(Position place) const;

 private:
  struct Files;
  std::shared_ptr<const Files> files_;
};

}  // namespace runback::uoservice
