#pragma once

#include <cstddef>
#include <filesystem>
#include <forward_list>
#include <optional>

#include "core/byte_reader.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "os/os.hpp"

namespace runback {

void read_exactly(const os::File& file, std::size_t offset, std::span<char> into);
void require_within_file_limit(std::size_t size);

/// The file itself, or the zip file that it is in.
std::filesystem::path file_on_disk(const std::filesystem::path& path);
/// Unlike a pipe, it can be read more than once.
bool is_stored_file(const std::filesystem::path& path);

/// It can be a member of a zip file.
Buffer read_file(const std::filesystem::path& path);
/// Empty if there is no such file. The Error names it.
std::optional<Buffer> read_file_if_any(const std::filesystem::path& path);

/// Runs `work`, and puts the file's name in front of any Error it throws.
decltype(auto) naming_file(const std::filesystem::path& path, auto work) {
  try {
    return work();
  } catch (const Error& error) {
    fail("{}: {}", to_utf8(path), error.what());
  }
}

/// A file of which only the parts asked for are read. A pipe or a member of a zip file is
/// read whole.
class SparseFile final : public ByteSource {
 public:
  explicit SparseFile(os::File file);
  static SparseFile open(const std::filesystem::path& path);

  std::size_t size() const override { return size_; }
  std::size_t bytes_read() const { return bytes_read_; }

  Bytes bytes_from(std::size_t offset, std::size_t count) override;
  /// Ends this object's use.
  Buffer read_all() &&;
  /// Likewise, and reuses the capacity of `buffer`.
  void read_all(Buffer& buffer) &&;

 private:
  struct Piece {
    std::size_t offset = 0;
    Buffer bytes;
  };

  explicit SparseFile(Buffer whole);

  std::optional<os::File> file_;     // empty if all of it is at hand
  std::forward_list<Piece> pieces_;  // newest first
  std::size_t size_ = 0;
  std::size_t bytes_read_ = 0;
};

}  // namespace runback
