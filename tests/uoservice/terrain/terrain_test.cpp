#include "runback/uoservice/terrain.hpp"

#include <gmock/gmock.h>

#include "core/format.hpp"
#include "support/checks.hpp"
#include "uoservice/terrain/uop.hpp"

namespace runback::uoservice {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::size_t piece_bytes = std::size_t{4'096} * 196;

// Nine columns of blocks. (66, 19) is cell 26 of block 4,098, in a UOP file's second piece.
constexpr std::size_t blocks = std::size_t{9} * 512;
constexpr std::size_t block = 4'098;
constexpr Position spot{66, 19};

Buffer map_mul() {
  Buffer map(blocks * 196, '\0');
  const std::size_t cell = block * 196 + 4 + std::size_t{26} * 3;
  return map.replace(cell, 3, "\xA8\xC0\xFB");
}

/// With each piece in a table of its own, the last one first.
Buffer map_uop(int facet) {
  Buffer file("MYP\0\5\0\0\0\0\0\0\0", 12);
  std::size_t link = file.size();
  file.resize(28);
  for (const std::size_t piece : {1U, 0U}) {
    const Buffer data = map_mul().substr(piece * piece_bytes, piece_bytes);
    store(&file[link], std::uint64_t{file.size()});
    append(file, std::uint32_t{2});
    link = file.size();
    file.append(8 + 34, '\0');  // no next table, and an unused entry
    append(file, std::uint64_t{file.size() + 34});
    for (const std::size_t size : {std::size_t{5}, data.size(), data.size()})
      append(file, static_cast<std::uint32_t>(size));
    append(file, uop::name_hash(formatted("build/map{}legacymul/{:08}.dat", facet, piece)));
    file.append(6, '\0');
    file += "extra" + data;
  }
  return file;
}

Buffer tile_data(bool newer) {
  const std::size_t land = newer ? 30 : 26, statics = newer ? 41 : 37,
                    start = newer ? 493'568 : 428'032;
  Buffer file(start + 2 * (4 + 32 * statics), '\0');
  const std::size_t water = 5 * (4 + 32 * land) + 4 + 8 * land;
  file.replace(water, 1, "\xC0").replace(water + land - 20, 5, "water");
  const std::size_t wall = start + 4 + 32 * statics + 4 + statics;
  return file.replace(wall, 1, 1, char{0x50})
      .replace(wall + statics - 20, 20, "caf\xE9 wall of 20 long");
}

class TerrainFiles : public testing::Test {
 protected:
  TerrainFiles() {
    Buffer index(blocks * 12, '\xFF');
    store(&index[block * 12], std::uint64_t{21} << 32);  // offset 0 is valid
    folder.add("STAIDX0.MUL", index);
    folder.add("Statics0.mul", Bytes("\x21\0\2\3\7\0\0"
                                     "\0\0\2\3\0\0\0"
                                     "\x21\0\3\3\0\0\0",
                                     21));
    folder.add("TileData.mul", tile_data(true));
  }

  void expect_the_spot(int facet) const {
    const Surroundings found = Terrain(folder.path(), facet).around(spot, 0);
    EXPECT_THAT(found.land, ElementsAre(Tile{spot, -5, 0xA8, "water", 0xC0}));
    EXPECT_THAT(found.statics, ElementsAre(Tile{spot, 7, 33, "café wall of 20 long", 0x50}));
  }

  test::ScratchFolder folder;
};

TEST(Uop, HashesNamesAsTheGameDoes) {
  EXPECT_EQ(uop::name_hash("build/map0legacymul/00000000.dat"), 0xDBB7AFA433A3764B);
  EXPECT_EQ(uop::name_hash("build/map1legacymul/00000000.dat"), 0x2D7E135A72908CB9);
  EXPECT_EQ(uop::name_hash("build/map1legacymul/00000111.dat"), 0x40EDE9AEAAED1C52);
}

TEST_F(TerrainFiles, ReadsMulFilesInBothLayoutsAndAnyCase) {
  folder.add("Map0.mul", map_mul());
  expect_the_spot(0);
  folder.add("TileData.mul", tile_data(false));
  expect_the_spot(1);
}

TEST_F(TerrainFiles, PrefersTheUopFile) {
  folder.add("map1.mul", Buffer(blocks * 196, '\0'));
  folder.add("map1legacymul.uop", map_uop(1));
  expect_the_spot(1);
}

TEST_F(TerrainFiles, StopsAtTheEdges) {
  folder.add("map0.mul", map_mul());
  const Terrain terrain(folder.path());
  EXPECT_EQ(terrain.around({0, 0}, 2).land.size(), 9);
  EXPECT_EQ(terrain.around({71, 4'095}, 2).land.size(), 9);
  EXPECT_THAT(terrain.around({0xFFFFFFFF, 5}, 9).land, IsEmpty());
}

TEST_F(TerrainFiles, ErrorsNameTheFile) {
  EXPECT_ERROR(Terrain(folder.path(), 2), "there is no map2.mul");
  EXPECT_ERROR(Terrain(folder.path(), 6), "no facet 6");
  Buffer circle = map_uop(0);
  store(&circle[32], std::uint64_t{28});
  folder.add("map0LegacyMUL.uop", circle);
  EXPECT_ERROR(Terrain(folder.path()), "map0LegacyMUL.uop: it has more entries than the limit");
  folder.add("map0LegacyMUL.uop", map_uop(0));
  folder.add("Statics0.mul", "short");
  EXPECT_ERROR(Terrain(folder.path()).around(spot, 0), "Statics0.mul: it is cut short");
  folder.add("TileData.mul", "short");
  EXPECT_ERROR(Terrain(folder.path()), "TileData.mul: its 5 bytes fit neither");
}

}  // namespace
}  // namespace runback::uoservice
