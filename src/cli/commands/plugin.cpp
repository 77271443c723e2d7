#include "cli/commands/commands.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "inputs/game_folders.hpp"
#include "store/plugin_installation.hpp"

namespace runback::cli {
namespace {

namespace fs = std::filesystem;
using Action = PluginCommand::Action;

fs::path dll_to_install(const PluginCommand& command) {
  if (command.dll) return *command.dll;
  try {
    return dll_beside_program();
  } catch (const Error& error) {
    fail("{}, or name it with --dll", error.what());
  }
}

std::string status_as_json(const std::optional<fs::path>& folder) {
  std::string text;
  JsonWriter json(text);
  json.object([&] {
    json.member("bakkesmod", folder ? std::optional(to_utf8(*folder)) : std::nullopt);
    json.member("installed", folder && PluginInstallation(*folder).has_dll());
    json.member("loads_at_start", folder && PluginInstallation(*folder).loads_at_start());
  });
  return text + '\n';
}

std::string status_in_words(const PluginInstallation& plugin) {
  if (!plugin.has_dll()) return "The plugin is not installed. `runback plugin install` does that.";
  if (plugin.is_from_earlier_version())
    return "The plugin is from an earlier version. `runback plugin install` replaces it.";
  if (plugin.loads_at_start()) return "The plugin is installed, and loads when the game starts.";
  return "The plugin is there, but does not load. `runback plugin install` mends that.";
}

}  // namespace

void run_plugin(const PluginCommand& command, Console& console) {
  if (command.dll && command.action != Action::install) throw UsageError("--dll goes with install");
  const auto folder = inputs::find_bakkesmod_folder();
  if (!folder) {
    if (command.action != Action::status) throw Error(inputs::bakkesmod_not_found);
    return console.result(command.json ? status_as_json(folder)
                                       : formatted("{}.\n", inputs::bakkesmod_not_found));
  }

  const PluginInstallation plugin(*folder);
  std::string outcome;
  switch (command.action) {
    case Action::install:
      plugin.install(dll_to_install(command), Home::of_user());
      outcome = "Installed. Start the game, open freeplay, press F2 and choose Plugins, runback.";
      break;
    case Action::uninstall:
      plugin.uninstall();
      outcome = formatted("Removed. Your drills stay in {}.", to_utf8(Home::of_user().drills()));
      break;
    case Action::status: outcome = status_in_words(plugin); break;
  }
  console.result(command.json ? status_as_json(folder)
                              : formatted("BakkesMod is in {}.\n{}\n", printable(to_utf8(*folder)),
                                          printable(outcome)));
}

}  // namespace runback::cli
