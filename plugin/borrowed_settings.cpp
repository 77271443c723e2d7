#include "borrowed_settings.hpp"

#include <array>
#include <utility>

#include "core/format.hpp"
#include "messages.hpp"

namespace runback::plugin {
namespace {

constexpr const char* is_borrowing = "runback_borrowing";
constexpr const char* game_speed = "sv_soccar_gamespeed";
/// Unless it is 1, the D-pad also throws the ball about.
constexpr const char* own_bindings_only = "sv_freeplay_bindings";

}  // namespace

BorrowedSettings::BorrowedSettings(CVarManagerWrapper& console, std::filesystem::path backup,
                                   Selftest& selftest)
    : console_(console), backup_(std::move(backup)), selftest_(selftest) {
  console_.registerCvar(is_borrowing, "0", "Whether practice has changed your settings", false,
                        true, 0, true, 1, true);
}

void BorrowedSettings::recover_if_saved_borrowed() {
  if (!own_.empty()) return;
  CVarWrapper was_borrowing = console_.getCvar(is_borrowing);
  if (was_borrowing.IsNull() || !was_borrowing.getBoolValue()) return;
  set(is_borrowing, "0");
  own_ = read_backup(backup_);
  give_back_all();
  console_.executeCommand("writeconfig", false);
  say(console_, "your settings were saved during practice, and are now your own again");
}

void BorrowedSettings::switch_goals_off() {
  // Which of these exist depends on BakkesMod's version.
  constexpr std::array<std::pair<const char*, const char*>, 3> switches{
      {{"sv_freeplay_enablegoal_bakkesmod", "1"},
       {"sv_freeplay_enablegoal", "0"},
       {"sv_soccar_enablegoal", "0"}}};
  // Changing one can change another.
  for (const auto& [name, value] : switches) remember(name);
  keep_safe();
  bool any_exists = false;
  for (const auto& [name, value] : switches) any_exists |= set(name, value);
  selftest_.note(Call::switch_goals_off, any_exists);
}

void BorrowedSettings::set_game_speed(float speed) {
  if (speed_ == speed) return;
  if (!std::exchange(speed_, speed)) {
    remember(game_speed);
    keep_safe();
  }
  selftest_.note(Call::set_game_speed, set(game_speed, formatted("{}", speed)));
}

void BorrowedSettings::bind(std::span<const Binding> bindings) {
  if (bindings.data() == bindings_.data()) return;
  give_back_keys();
  bindings_ = bindings;
  if (!bindings.empty()) remember(own_bindings_only);
  for (const auto& [key, command] : bindings) own_.keys[key] = console_.getBindStringForKey(key);
  keep_safe();
  for (const auto& [key, command] : bindings) console_.setBind(key, command);
  if (!bindings.empty()) selftest_.note(Call::switch_ball_keys_off, set(own_bindings_only, "1"));
}

void BorrowedSettings::give_back_all() {
  if (own_.empty()) return;
  give_back_keys();
  for (const auto& [name, value] : std::exchange(own_.variables, {})) set(name, value);
  speed_.reset();
  keep_safe();
}

void BorrowedSettings::give_back_keys() {
  for (const auto& [key, command] : std::exchange(own_.keys, {})) {
    if (command.empty()) {
      console_.removeBind(key);
    } else {
      console_.setBind(key, command);
    }
  }
  if (const auto own = own_.variables.extract(own_bindings_only)) set(own.key(), own.mapped());
  bindings_ = {};
}

void BorrowedSettings::remember(const std::string& variable) {
  CVarWrapper value = console_.getCvar(variable);
  if (!value.IsNull()) own_.variables.try_emplace(variable, value.getStringValue());
}

/// The file stays when all is given back, because the borrowed values may be the saved ones.
void BorrowedSettings::keep_safe() {
  if (!own_.empty()) guarded(console_, [this] { write_backup(backup_, own_); });
  set(is_borrowing, own_.empty() ? "0" : "1");
}

bool BorrowedSettings::set(const std::string& variable, const std::string& value) {
  CVarWrapper found = console_.getCvar(variable);
  if (!found.IsNull()) found.setValue(value);
  return !found.IsNull();
}

}  // namespace runback::plugin
