#include "uoservice/synth/demo_map.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "runback/uoservice/terrain.hpp"

namespace runback::uoservice {
namespace {

constexpr int side = 64;
constexpr int facet_height = 4'096;

struct Kind {
  std::string_view name;
  std::uint64_t flags = 0;
};

enum Land : std::uint8_t { water, grass, forest, road, boards };
constexpr auto land_kinds = std::to_array<Kind>(
    {{"water", Tile::wet | Tile::impassable}, {"grass"}, {"forest"}, {"dirt"}, {"wooden floor"}});

enum Static : std::uint8_t { wall = 1, tree, flowers };
constexpr auto static_kinds = std::to_array<Kind>({{},
                                                   {"stone wall", Tile::wall | Tile::impassable},
                                                   {"oak tree", Tile::impassable | Tile::foliage},
                                                   {"flowers"}});

/// With its door in the middle of the south wall.
struct House {
  int west, north, east, south;

  bool contains(int x, int y) const { return x >= west && x <= east && y >= north && y <= south; }
  bool has_wall(int x, int y) const {
    const bool is_door = y == south && x == (west + east) / 2;
    return contains(x, y) && !is_door && (x == west || x == east || y == north || y == south);
  }
};
constexpr std::array houses{House{28, 22, 34, 28}, House{38, 21, 44, 28}};

Land land_at(int x, int y) {
  const bool in_pond = (x - 19) * (x - 19) + 2 * (y - 37) * (y - 37) < 20;
  if (y >= side || in_pond) return water;
  for (const House& house : houses) {
    if (house.contains(x, y)) return boards;
  }
  if (y == 30 || y == 31) return road;
  return x + y < 44 || y > 40 ? forest : grass;
}

std::optional<Static> static_at(int x, int y) {
  for (const House& house : houses) {
    if (house.has_wall(x, y)) return wall;
  }
  const int scatter = (x * x * 7 + y * y * 13 + x * y * 5) % 29;
  if (land_at(x, y) == forest && scatter < 5) return tree;
  if (land_at(x, y) == grass && scatter == 9) return flowers;
  return std::nullopt;
}

/// In the layout of old clients.
void append_kinds(Buffer& file, const auto& kinds, std::size_t count, std::size_t record_size) {
  for (std::size_t id = 0; id < count; ++id) {
    if (id % 32 == 0) append(file, std::uint32_t{0});
    const Kind kind = id < kinds.size() ? kinds[id] : Kind{};
    const std::size_t start = file.size();
    append(file, static_cast<std::uint32_t>(kind.flags));
    file.resize(start + record_size - 20);
    file += kind.name;
    file.resize(start + record_size);
  }
}

}  // namespace

std::vector<std::pair<std::string, Buffer>> demo_map() {
  Buffer land, index, statics, tile_data;
  for (int west = 0; west < side; west += 8) {
    for (int north = 0; north < facet_height; north += 8) {
      const std::size_t first_static = statics.size();
      append(land, std::uint32_t{0});
      for (int cell = 0; cell < 64; ++cell) {
        const int x = cell % 8, y = cell / 8;
        land += {static_cast<char>(land_at(west + x, north + y)), 0, 0};
        if (const auto id = static_at(west + x, north + y)) {
          statics +=
              {static_cast<char>(*id), 0, static_cast<char>(x), static_cast<char>(y), 0, 0, 0};
        }
      }
      for (const std::size_t number :
           {first_static, statics.size() - first_static, std::size_t{0}}) {
        append(index, static_cast<std::uint32_t>(number));
      }
    }
  }
  append_kinds(tile_data, land_kinds, 0x4000, 26);
  append_kinds(tile_data, static_kinds, 32, 37);
  return {{"map1.mul", land},
          {"staidx1.mul", index},
          {"statics1.mul", statics},
          {"tiledata.mul", tile_data}};
}

}  // namespace runback::uoservice
