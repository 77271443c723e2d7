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

/// As write_file(), but where a different file has the name, with a number after it. Returns the
/// path.
std::filesystem::path write_under_free_name(const std::filesystem::path& wanted, Bytes bytes);
/// A file that is not there is no failure. The Error names the file.
void remove_file(const std::filesystem::path& path);
/// Whether this is the name of a file while it is written. A kill leaves it behind.
bool is_draft(const std::filesystem::path& path);

constexpr std::string_view force_option = "--force";
/// Why a file was kept. `option` is what the caller's user would have to set.
std::string exists_with_other_content(const std::filesystem::path& path,
                                      std::string_view option = force_option);
/// As write_file(), but a different file that may not be replaced is an Error.
void write_new_file(const std::filesystem::path& path, Bytes bytes, bool replace,
                    std::string_view option = force_option);

}  // namespace runback
