#include "uoservice/terrain/tile_data.hpp"

#include <unordered_map>

#include "core/format.hpp"
#include "core/text.hpp"

namespace runback::uoservice {
namespace {

constexpr std::size_t name_bytes = 20;
constexpr std::size_t records_in_group = 32;
constexpr std::size_t land_groups = 512;

}  // namespace

/// Groups of records, each group behind four bytes of no use.
struct TileData::Section {
  std::size_t start;
  std::size_t record_size;

  std::size_t group_size() const { return 4 + records_in_group * record_size; }
  std::size_t offset_of(std::size_t id) const {
    return start + id / records_in_group * group_size() + 4 + id % records_in_group * record_size;
  }
};

TileData::Section TileData::land() const {
  return {0, flag_bytes_ + 2 + name_bytes};
}

TileData::Section TileData::statics() const {
  return {land_groups * land().group_size(), flag_bytes_ + 13 + name_bytes};
}

TileData::TileData(const std::filesystem::path& folder) : file_(folder, "tiledata.mul") {
  for (const std::size_t flag_bytes : {8U, 4U}) {
    flag_bytes_ = flag_bytes;
    const Section section = statics();
    if (file_.size() >= section.start && (file_.size() - section.start) % section.group_size() == 0)
      return;
  }
  file_.refuse(formatted("its {} bytes fit neither of the game's two layouts", file_.size()));
}

void TileData::describe(Surroundings& surroundings) const {
  describe(surroundings.land, land());
  describe(surroundings.statics, statics());
}

void TileData::describe(std::span<Tile> tiles, const Section& section) const {
  std::unordered_map<int, const Tile*> described;
  for (Tile& tile : tiles) {
    if (const auto [first, is_new] = described.try_emplace(tile.id, &tile); !is_new) {
      tile.name = first->second->name;
      tile.flags = first->second->flags;
      continue;
    }
    const std::size_t offset = section.offset_of(static_cast<std::size_t>(tile.id));
    if (offset >= file_.size()) continue;
    const Buffer record = file_.read(offset, section.record_size);
    tile.flags =
        flag_bytes_ == 8 ? load<std::uint64_t>(record.data()) : load<std::uint32_t>(record.data());
    const Bytes name = Bytes(record).substr(record.size() - name_bytes);
    tile.name = windows_1252_to_utf8(name.substr(0, name.find('\0')));
  }
}

}  // namespace runback::uoservice
