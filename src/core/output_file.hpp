#pragma once

#include <cstdint>
#include <filesystem>

#include "core/bytes.hpp"

namespace runback {

enum class IfDifferent : std::uint8_t { keep, replace };

enum class WriteOutcome : std::uint8_t {
  written,
  already_there,   ///< the file exists with these very bytes
  kept_different,  ///< the file exists with other bytes, and was left alone
};

/// Writes a file so that it appears whole or not at all, creating its folder if need be. Errors
/// name the file.
[[nodiscard]] WriteOutcome write_file(const std::filesystem::path& path, Bytes bytes,
                                      IfDifferent if_different);
/// Likewise, but a different file that may not be replaced is an Error.
void write_new_file(const std::filesystem::path& path, Bytes bytes, bool replace);

}  // namespace runback
