// Zip files, read in place. A member has a path like a file in a folder: `matches.zip/one.replay`.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "os/os.hpp"

namespace runback {

/// By its name. A folder of such a name is none.
bool is_zip(const std::filesystem::path& path);

/// The zip file that a path leads into, if it does.
std::optional<std::filesystem::path> zip_around(const std::filesystem::path& path);

class ZipFile {
 public:
  /// Reads the directory. Throws an Error if that is damaged.
  explicit ZipFile(const std::filesystem::path& path);

  /// In UTF-8, with `/` between folders. Two members can have one name.
  std::vector<std::string> names() const;
  /// Verifies its checksum.
  Buffer read(std::string_view name) const;

 private:
  struct Member {
    std::string name{};
    bool is_encrypted = false;
    std::uint16_t method = 0;
    std::uint32_t checksum = 0;
    std::uint64_t size = 0;
    std::uint64_t packed_size = 0;
    std::uint64_t offset = 0;
  };

  Buffer bytes_at(std::uint64_t offset, std::uint64_t count) const;
  Buffer directory() const;

  os::File file_;
  std::uint64_t size_;
  std::vector<Member> members_;
};

}  // namespace runback
