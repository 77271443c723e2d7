#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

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

constexpr std::string_view force_option = "--force";
/// Why a file was kept. `option` is what the caller's user would have to set.
std::string exists_with_other_content(const std::filesystem::path& path,
                                      std::string_view option = force_option);
/// As write_file(), but a different file that may not be replaced is an Error.
void write_new_file(const std::filesystem::path& path, Bytes bytes, bool replace,
                    std::string_view option = force_option);

}  // namespace runback
