#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "core/bytes.hpp"
#include "os/os.hpp"

namespace runback::uoservice {

/// One of the game's data files, read on demand. Its errors name it.
class GameFile {
 public:
  /// In any letter case, since the folder often comes from Windows.
  static std::optional<std::filesystem::path> find(const std::filesystem::path& folder,
                                                   std::string_view name);
  GameFile(const std::filesystem::path& folder, std::string_view name);

  std::uint64_t size() const { return size_; }
  Buffer read(std::uint64_t offset, std::size_t count) const;
  [[noreturn]] void refuse(const std::string& reason) const;

 private:
  std::filesystem::path path_;
  os::File file_;
  std::uint64_t size_;
};

}  // namespace runback::uoservice
