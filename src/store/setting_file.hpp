#pragma once

#include <optional>
#include <string_view>

#include <nlohmann/json.hpp>

#include "store/home.hpp"

namespace runback {

/// A file of the home that has a format, a version and one value, as a JSON object.
struct SettingFile {
  const char* name;
  const char* format;
  int version;
  const char* key;
  nlohmann::json::value_t type;
  const char* refusal;  ///< of a file that is something else

  /// Empty if there is no such file yet. The Error names it.
  std::optional<nlohmann::json> read(const Home& home) const;
  /// The value is JSON already.
  void write(const LockedHome& home, std::string_view value) const;
};

}  // namespace runback
