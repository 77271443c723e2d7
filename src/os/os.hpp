// The few system calls that the standard library lacks. Failures throw an Error with the system's
// reason; the caller knows the file's name.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "core/bytes.hpp"

namespace runback::os {

class File {
 public:
  static File open_for_reading(const std::filesystem::path& path);
  /// Empty if the path is taken.
  static std::optional<File> create_new(const std::filesystem::path& path);
  /// Creates it if need be.
  static File open_for_appending(const std::filesystem::path& path);
  static File standard_input();

  File(File&& other) noexcept;
  File(const File&) = delete;
  File& operator=(File&&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  /// Empty for a pipe or a device, which can only be read in order.
  std::optional<std::size_t> size() const;
  /// Both return the number of bytes read, which is 0 at the end.
  std::size_t read(std::span<char> into) const;
  std::size_t read_at(std::size_t offset, std::span<char> into) const;

  void write(Bytes bytes) const;
  void sync() const;
  /// Waits until no other thread or process has locked the file. Closing it, or a kill, unlocks it.
  void lock() const;

 private:
  explicit File(int descriptor) : descriptor_(descriptor) {}
  int descriptor_;
};

/// Renames in one step. Returns false, and changes nothing, if `to` exists.
bool rename_unless_taken(const std::filesystem::path& from, const std::filesystem::path& to);

bool is_terminal(std::FILE* stream);

/// The path in an environment variable, unless that is unset or empty.
std::optional<std::filesystem::path> environment_path(const std::string& name);

}  // namespace runback::os
