#include "rocket_league/wire/marks.hpp"

#include "os/input_file.hpp"

namespace runback::rocket_league {

MarkedReplay read_marks(const std::filesystem::path& path) {
  return naming_file(path, [&] {
    SparseFile file = SparseFile::open(path);
    return wire::read_marks(ByteReader(file));
  });
}

}  // namespace runback::rocket_league
