#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "sdk.hpp"
#include "selftest.hpp"
#include "settings_backup.hpp"

namespace runback::plugin {

struct Binding {
  const char* key;
  const char* command;
};

/// The player's console variables and keys, changed for practice and kept to be given back.
///
/// BakkesMod can save them as they stand at any time, and the game can crash. So the player's own
/// values also go into a file, and a saved variable of ours says whether the rest are borrowed.
class BorrowedSettings {
 public:
  BorrowedSettings(CVarManagerWrapper& console, std::filesystem::path backup, Selftest& selftest);

  /// Call on each frame: saved settings arrive some time after the plugin has loaded.
  void recover_if_saved_borrowed();

  void switch_goals_off();
  void set_game_speed(float speed);
  /// Gives back the keys that were bound before, unless these are the same.
  void bind(std::span<const Binding> bindings);
  void give_back_all();

 private:
  void remember(const std::string& variable);
  void give_back_keys();
  void keep_safe();
  /// Returns whether the variable exists.
  bool set(const std::string& variable, const std::string& value);

  CVarManagerWrapper& console_;
  std::filesystem::path backup_;
  Selftest& selftest_;
  OwnSettings own_;
  std::span<const Binding> bindings_;
  std::optional<float> speed_;
};

}  // namespace runback::plugin
