// The file that keeps the player's own settings while practice has changed them.
#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace runback::plugin {

struct OwnSettings {
  std::map<std::string, std::string> variables;
  std::map<std::string, std::string> keys;  ///< an empty command for a key that was not bound

  bool empty() const { return variables.empty() && keys.empty(); }
};

// Both throw an Error that names the file.
void write_backup(const std::filesystem::path& path, const OwnSettings& settings);
OwnSettings read_backup(const std::filesystem::path& path);

}  // namespace runback::plugin
