#include "uoservice/terrain/game_file.hpp"

#include "core/format.hpp"
#include "core/text.hpp"
#include "os/input_file.hpp"

namespace runback::uoservice {
namespace {

namespace fs = std::filesystem;

fs::path require(const fs::path& folder, std::string_view name) {
  auto path = GameFile::find(folder, name);
  if (!path)
    fail("{}: there is no {} in it; is this Ultima Online's folder?", to_utf8(folder), name);
  return std::move(*path);
}

}  // namespace

std::optional<fs::path> GameFile::find(const fs::path& folder, std::string_view name) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    std::error_code ignored;
    if (equal_ignoring_ascii_case(to_utf8(entry->path().filename()), name) &&
        entry->is_regular_file(ignored)) {
      return entry->path();
    }
  }
  if (error) fail("{}: cannot search the folder: {}", to_utf8(folder), error.message());
  return std::nullopt;
}

GameFile::GameFile(const fs::path& folder, std::string_view name)
    : path_(require(folder, name)),
      file_(naming_file(path_, [this] { return os::File::open_for_reading(path_); })),
      size_(file_.size().value_or(0)) {}

Buffer GameFile::read(std::uint64_t offset, std::size_t count) const {
  if (offset > size_ || count > size_ - offset) {
    refuse(formatted("it is cut short or damaged: {} bytes at {} lie outside its {}", count, offset,
                     size_));
  }
  Buffer bytes(count, '\0');
  naming_file(path_, [&] { read_exactly(file_, offset, bytes); });
  return bytes;
}

void GameFile::refuse(const std::string& reason) const {
  fail("{}: {}", to_utf8(path_), reason);
}

}  // namespace runback::uoservice
