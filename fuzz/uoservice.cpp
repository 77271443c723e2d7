#include <filesystem>
#include <fstream>
#include <set>

#include <unistd.h>

#include "core/format.hpp"
#include "core/text.hpp"
#include "targets.hpp"
#include "uoservice/archive/writer.hpp"
#include "uoservice/page/recording_page.hpp"
#include "uoservice/world/arrays.hpp"
#include "uoservice/world/tables.hpp"

namespace runback::fuzz {

namespace fs = std::filesystem;
using namespace uoservice;

void archive(Bytes input) {
  Warnings damage;
  mpq::Reader reader(input, damage);
  reader.member_count();
  for (const char* name : {"(listfile)", "(attributes)", "empty", "small", "sectors"})
    reader.read(name);
}

void recording(Bytes input) {
  const std::vector<Bytes> pieces = pieces_of(input);
  mpq::Writer writer;
  std::set<std::string> names;
  for (std::size_t i = 0; i + 1 < std::min<std::size_t>(pieces.size(), 80); i += 2) {
    const std::string name = "replay." + printable(pieces[i]);
    const auto is_same = [&](const std::string& other) {
      return equal_ignoring_ascii_case(name, other);
    };
    if (std::ranges::any_of(names, is_same)) continue;
    writer.add(*names.insert(name).first, pieces[i + 1]);
  }
  const History history(std::move(writer).finish());
  for (const std::string_view name : table_names()) table_of(history, name);
  arrays_of(history, {});
  uoservice::recording_page(history, "fuzz.uoreplay", std::nullopt);
}

void terrain(Bytes input) {
  const fs::path folder = fs::temp_directory_path() / formatted("runback-fuzz-{}", getpid());
  fs::remove_all(folder);
  fs::create_directory(folder);
  const std::vector<Bytes> pieces = pieces_of(input);
  for (std::size_t i = 0; i + 2 < pieces.size(); i += 3) {
    for (const char* name :
         {"tiledata.mul", "map1.mul", "map1LegacyMUL.uop", "staidx1.mul", "statics1.mul"}) {
      if (pieces[i] != name || pieces[i + 1].size() != 4) continue;
      std::ofstream(folder / name, std::ios::binary) << pieces[i + 2];
      fs::resize_file(folder / name, load<std::uint32_t>(pieces[i + 1].data()) % (1U << 22));
    }
  }
  const Terrain map(folder);
  map.around({4, 4}, 9);
  map.around({0xFFFF'FFFF, 4'095}, 9);
}

}  // namespace runback::fuzz
