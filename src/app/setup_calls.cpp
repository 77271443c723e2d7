#include "app/calls.hpp"
#include "core/text.hpp"
#include "inputs/game_folders.hpp"
#include "inputs/plugin_installation.hpp"

namespace runback::app {

void describe_setup(const Call& call) {
  JsonWriter& json = call.json;
  const auto write_path = [&](const std::filesystem::path& path) { json.value(to_utf8(path)); };
  json.key("folders").array(call.files.folders(), write_path);
  json.key("chosen_folders").array(KnownFiles::chosen_folders(), write_path);
  const auto bakkesmod = inputs::find_bakkesmod_folder();
  json.member("bakkesmod", bakkesmod ? std::optional(to_utf8(*bakkesmod)) : std::nullopt);
  json.member("has_plugin", bakkesmod && inputs::PluginInstallation(*bakkesmod).has_dll() &&
                                inputs::PluginInstallation(*bakkesmod).loads_at_start());
  json.member("drill_folder", to_utf8(inputs::practice_folder()));
}

void install_plugin(const Call& call) {
  const auto bakkesmod = inputs::find_bakkesmod_folder();
  if (!bakkesmod) throw Error(inputs::bakkesmod_not_found);
  inputs::PluginInstallation(*bakkesmod).install(inputs::dll_beside_program());
  describe_setup(call);
}

void choose_folder(const Call& call) {
  // Windows' "Copy as path" adds quotes.
  constexpr std::string_view around = " \t\r\n\"";
  std::string text = call.arguments.text("folder");
  text.erase(text.find_last_not_of(around) + 1).erase(0, text.find_first_not_of(around));
  call.files.choose_folder(to_path(text), !call.arguments.has("remove"));
  describe_setup(call);
}

}  // namespace runback::app
