#include "store/home.hpp"

#include <algorithm>

#include <zlib.h>

#include "inputs/file_finder.hpp"
#include "os/input_file.hpp"
#include "os/output_file.hpp"

namespace runback {
namespace {

namespace fs = std::filesystem;

os::File locked_file_in(const fs::path& folder) {
  return naming_file(folder, [&] {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) fail("cannot create the folder: {}", error.message());
    os::File file = os::File::open_for_appending(folder / "lock");
    file.lock();
    return file;
  });
}

}  // namespace

Home Home::of_user() {
  fs::path data = os::environment_path("HOME").value_or(".") / ".local/share";
  for (const char* variable : {"XDG_DATA_HOME", "APPDATA"})
    data = os::environment_path(variable).value_or(data);
  return Home(fs::absolute(data / "runback").lexically_normal());
}

bool Home::has_in_drills(const fs::path& file) const {
  const fs::path folder = drills();
  return std::ranges::mismatch(folder, file).in1 == folder.end();
}

LockedHome Home::lock() const {
  return LockedHome(*this);
}

LockedHome::LockedHome(const Home& home) : Home(home), lock_(locked_file_in(root())) {}

void clear_drafts(const LockedHome& home) {
  for (const fs::path& path : inputs::files_below(home.root(), {".tmp"})) {
    if (std::error_code in_use; is_draft(path)) fs::remove(path, in_use);
  }
}

fs::path keep_dropped(const LockedHome& home, std::string_view name, std::string_view extension,
                      Bytes content) {
  return write_under_free_name(
      home.dropped() / to_path(formatted("copy_{}{}", slug(name, 64), extension)), content);
}

std::string fingerprint_of(Bytes bytes) {
  const auto checksum =
      crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), static_cast<uInt>(bytes.size()));
  return formatted("{:08x}-{:x}", checksum, bytes.size());
}

}  // namespace runback
