#pragma once

#include <filesystem>
#include <utility>

#include "core/bytes.hpp"
#include "store/home.hpp"

namespace runback {

constexpr const char* plugin_file_name = "runback.dll";

/// The one that came in the zip with this program. Throws an Error if it is not there.
std::filesystem::path dll_beside_program();

/// Our plugin's files in BakkesMod's folder. Failures throw an Error that names the file.
class PluginInstallation {
 public:
  explicit PluginInstallation(std::filesystem::path bakkesmod_folder)
      : root_(std::move(bakkesmod_folder)) {}

  std::filesystem::path dll() const { return root_ / "plugins" / plugin_file_name; }
  /// Earlier versions kept the player's drills there.
  std::filesystem::path data_folder() const { return root_ / "data" / "runback"; }
  std::filesystem::path settings_tab() const;

  /// The one that it was installed for. In Proton the plugin could not find it by itself.
  Home home() const;

  bool has_dll() const;
  /// Such a plugin does not look in the home.
  bool is_from_earlier_version() const;
  /// Whether plugins.cfg has our line.
  bool loads_at_start() const;

  // Of plugins.cfg, these change only our own line.
  void install(const std::filesystem::path& new_dll, const Home& home) const;
  void uninstall() const;

 private:
  std::filesystem::path plugin_list() const { return root_ / "cfg" / "plugins.cfg"; }
  std::filesystem::path home_note() const { return data_folder() / "home.txt"; }
  Buffer read_plugin_list() const;
  void write_plugin_list(Bytes list) const;

  std::filesystem::path root_;
};

}  // namespace runback
