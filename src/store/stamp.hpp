#pragma once

#include <filesystem>
#include <string>

namespace runback {

/// What tells that a file has changed, without opening it.
struct Stamp {
  std::filesystem::file_time_type written;
  std::string text;  ///< changes when the file does; empty if it is not there
};

/// A file inside a zip has the zip's.
Stamp stamp_of(const std::filesystem::path& file);

}  // namespace runback
