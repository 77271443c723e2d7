#include "runback/uoservice/terrain.hpp"

#include <algorithm>
#include <array>

#include "core/byte_reader.hpp"
#include "core/format.hpp"
#include "uoservice/terrain/block.hpp"
#include "uoservice/terrain/game_file.hpp"
#include "uoservice/terrain/tile_data.hpp"
#include "uoservice/terrain/uop.hpp"

namespace runback::uoservice {
namespace {

namespace fs = std::filesystem;

constexpr std::array<Position, 6> facet_sizes{
    {{7168, 4096}, {7168, 4096}, {2304, 1600}, {2560, 2048}, {1448, 1448}, {1280, 4096}}};

/// `number` is the facet's, as it stands in a file's name: "1" or "1x".
std::string uop_name(std::string_view number) {
  return formatted("map{}LegacyMUL.uop", number);
}

bool has_any(const fs::path& folder, std::initializer_list<std::string> names) {
  return std::ranges::any_of(names,
                             [&](auto& name) { return GameFile::find(folder, name).has_value(); });
}

std::string number_in_names(const fs::path& folder, int facet, bool x_maps,
                            std::initializer_list<std::string> x_names) {
  return formatted("{}{}", facet, x_maps && has_any(folder, x_names) ? "x" : "");
}

std::string land_number(const fs::path& folder, int facet, bool x_maps) {
  return number_in_names(folder, facet, x_maps,
                         {formatted("map{}xLegacyMUL.uop", facet), formatted("map{}x.mul", facet)});
}

/// Old clients show Trammel with Felucca's files.
int facet_with_files(const fs::path& folder, int facet, std::initializer_list<std::string> names) {
  return facet == 1 && !has_any(folder, names) ? 0 : facet;
}

class LandFile {
 public:
  LandFile(const fs::path& folder, int facet, bool x_maps)
      : number_(land_number(folder, facet, x_maps)),
        is_uop_(GameFile::find(folder, uop_name(number_))),
        file_(folder, name()) {
    if (!is_uop_) {
      block_count_ = file_.size() / block_bytes;
      return;
    }
    const auto entries = uop::read_entries(file_);
    while (block_count_ == pieces_.size() * blocks_in_piece) {
      const auto piece = entries.find(
          uop::name_hash(formatted("build/map{}legacymul/{:08}.dat", facet, pieces_.size())));
      if (piece == entries.end()) break;
      pieces_.push_back(piece->second.offset);
      block_count_ += std::min(blocks_in_piece, piece->second.size / block_bytes);
    }
    if (pieces_.empty()) file_.refuse(formatted("it has no map of facet {}", facet));
  }

  std::string name() const { return is_uop_ ? uop_name(number_) : formatted("map{}.mul", number_); }
  std::uint64_t block_count() const { return block_count_; }

  void read(std::uint64_t block, Position corner, auto add) const {
    const std::uint64_t offset =
        is_uop_ ? pieces_[block / blocks_in_piece] + block % blocks_in_piece * block_bytes
                : block * block_bytes;
    const Buffer bytes = file_.read(offset + 4, block_bytes - 4);
    ByteReader in(bytes);
    for (std::uint32_t cell = 0; in.remaining() > 0; ++cell) {
      const int id = in.read<std::uint16_t>() & 0x3FFF;
      add(Tile{{corner.x + cell % block_side, corner.y + cell / block_side},
               in.read<std::int8_t>(),
               id});
    }
  }

 private:
  static constexpr std::uint64_t block_bytes = 196;
  static constexpr std::uint64_t blocks_in_piece = 4'096;

  std::string number_;
  bool is_uop_;
  GameFile file_;
  std::vector<std::uint64_t> pieces_;
  std::uint64_t block_count_ = 0;
};

class StaticsFiles {
 public:
  StaticsFiles(const fs::path& folder, int facet, bool x_maps)
      : number_(number_in_names(folder, facet, x_maps, {formatted("staidx{}x.mul", facet)})),
        index_(folder, formatted("staidx{}.mul", number_)),
        data_(folder, formatted("statics{}.mul", number_)) {}

  void read(std::uint64_t block, Position corner, auto add) const {
    constexpr std::size_t record_size = 7;
    constexpr std::size_t most_in_block = 1'024;  // as in the game
    const Buffer entry = index_.read(12 * block, 8);
    const auto offset = load<std::uint32_t>(entry.data());
    const std::size_t count = std::min(load<std::uint32_t>(&entry[4]) / record_size, most_in_block);
    if (offset == 0xFFFFFFFF || count == 0) return;
    const Buffer bytes = data_.read(offset, count * record_size);
    for (ByteReader in(bytes); in.remaining() > 0; in.take(2)) {  // the hue is not used
      const int id = in.read<std::uint16_t>();
      const Tile tile{{corner.x + in.read<std::uint8_t>(), corner.y + in.read<std::uint8_t>()},
                      in.read<std::int8_t>(),
                      id};
      if (id != 0 && id != 0xFFFF && distance(tile, corner) < block_side) add(tile);
    }
  }

 private:
  std::string number_;
  GameFile index_, data_;
};

Position size_of(int facet) {
  if (facet < 0 || facet >= std::ssize(facet_sizes))
    fail("there is no facet {}: they run from 0 to 5", facet);
  return facet_sizes[static_cast<std::size_t>(facet)];
}

}  // namespace

struct Terrain::Files {
  Files(const fs::path& folder, int facet, bool x_maps)
      : whole_size(size_of(facet)),
        size(whole_size),
        tile_data(folder),
        land(folder, facet_with_files(folder, facet, {uop_name("1"), "map1.mul"}), x_maps),
        statics(folder, facet_with_files(folder, facet, {"staidx1.mul"}), x_maps) {
    // Old clients' maps are narrower.
    const std::uint64_t columns = land.block_count() / (size.y / block_side);
    size.x = static_cast<std::uint32_t>(std::min<std::uint64_t>(size.x, columns * block_side));
  }

  Position whole_size;  // of the facet
  Position size;
  TileData tile_data;
  LandFile land;
  StaticsFiles statics;
};

Terrain::Terrain(const fs::path& game_folder, int facet, bool x_maps)
    : files_(std::make_shared<Files>(game_folder, facet, x_maps)) {}

std::string Terrain::why_not_on_map(Position place) const {
  const auto [width, height] = files_->whole_size;
  if (place.x >= width || place.y >= height)
    return "the player is outside the map of this facet; try another --facet";
  return formatted(
      "{} is cut short, or from an old client: it ends at x = {} of {}, and the player is at {}",
      files_->land.name(), files_->size.x, width, place.x);
}

Surroundings Terrain::between(Position first, Position last) const {
  Surroundings found;
  const auto collect_in = [&](std::vector<Tile>& tiles) {
    return [&](const Tile& tile) {
      if (tile.x >= first.x && tile.x <= last.x && tile.y >= first.y && tile.y <= last.y)
        tiles.push_back(tile);
    };
  };
  const Position size = files_->size;
  for (std::uint32_t x = first.x - first.x % block_side; x <= last.x && x < size.x;
       x += block_side) {
    for (std::uint32_t y = first.y - first.y % block_side; y <= last.y && y < size.y;
         y += block_side) {
      const std::uint32_t block = x / block_side * (size.y / block_side) + y / block_side;
      files_->land.read(block, {x, y}, collect_in(found.land));
      files_->statics.read(block, {x, y}, collect_in(found.statics));
    }
  }
  files_->tile_data.describe(found);
  return found;
}

Surroundings Terrain::around(Position centre, std::uint32_t radius) const {
  const auto less = [radius](std::uint32_t value) { return value - std::min(value, radius); };
  const auto more = [radius](std::uint32_t value) { return value + std::min(~value, radius); };
  return between({less(centre.x), less(centre.y)}, {more(centre.x), more(centre.y)});
}

}  // namespace runback::uoservice
