#include "app/calls.hpp"
#include "core/text.hpp"
#include "inputs/game_folders.hpp"
#include "os/platform.hpp"
#include "rocket_league/physics/world.hpp"
#include "rocket_league/scenario/pack_drills.hpp"
#include "store/drill_files.hpp"
#include "store/plugin_installation.hpp"
#include "store/practice_way.hpp"

namespace runback::app {
namespace {

std::optional<std::string> lack_of_physics() {
  try {
    physics::require_physics();
    return std::nullopt;
  } catch (const Error& error) {
    return error.what();
  }
}

std::optional<std::string> step_to_plugin() {
  const auto bakkesmod = inputs::find_bakkesmod_folder();
  if (!bakkesmod) return "install BakkesMod and the plugin; Set-up shows how";
  const PluginInstallation plugin(*bakkesmod);
  if (!plugin.has_dll()) return "install the plugin in Set-up";
  if (plugin.is_from_earlier_version()) return "install the plugin again in Set-up";
  return std::nullopt;
}

/// The plugin is handed one file, and these drills are from many.
Pack pack_of_due_drills(const Call& call) {
  Warnings left_out;
  std::vector<PackedDrill> drills;
  for (const practice::Entry& entry : entries_for_today(call.arguments, call.files, left_out))
    drills.emplace_back(scenario_for(entry, call.files));
  call.json.key("warnings").array(left_out);
  Pack pack{"Due, " + platform::today()};
  add_new_drills(pack, std::move(drills));
  return pack;
}

HandOver what_to_hand_over(const Call& call) {
  const Home& home = call.files.home();
  if (call.arguments.has("practised")) {
    const Pack pack = pack_of_due_drills(call);
    return {add_pack(home.lock(), pack)};
  }
  if (call.arguments.has("whole_pack")) {
    const std::filesystem::path path = call.files.path_of(call.arguments.text("file"));
    const Pack pack = open_pack(path);
    if (pack.drills.empty()) fail("the pack has no drills yet");
    return {home.has_in_drills(path) ? path : add_pack(home.lock(), pack)};
  }
  const practice::Playback playable(scenario_for(call.arguments, call.files));
  call.json.key("warnings").array(playable.scenario().warnings);
  const std::optional<HandOver> kept = place_in_home(call.arguments, call.files);
  call.json.member("is_new_single", !kept);
  return kept ? *kept : HandOver{keep_drill(home, playable.scenario())};
}

}  // namespace

void describe_ways(const Call& call) {
  const Home& home = call.files.home();
  JsonWriter& json = call.json;
  if (const auto name = call.arguments.text_if_any("choose"))
    choose_way(home.lock(), parse_practice_way(*name));

  Warnings warnings;
  std::optional<std::string_view> chosen;
  try {
    if (const auto way = chosen_way(home)) chosen = name_of(*way);
  } catch (const Error& error) {
    warnings.emplace_back(error.what());
  }
  json.member("chosen", chosen);
  json.key("warnings").array(warnings);

  const std::optional<std::string> no_physics = lack_of_physics();
  const std::optional<std::string> step = step_to_plugin();
  json.key("lacks").object([&] {
    json.member("here", no_physics);
    json.member("training", no_physics);  // each shot is proven in the simulator
    json.member("plugin", step ? std::optional("To get it, " + *step) : std::nullopt);
  });
  const auto folder = inputs::find_training_folder();
  json.member("training_folder", folder ? std::optional(to_utf8(*folder)) : std::nullopt);
}

void hand_to_plugin(const Call& call) {
  const HandOver wanted = what_to_hand_over(call);
  hand_over(call.files.home().lock(), wanted);
  const std::optional<std::string> step = step_to_plugin();
  call.json.member("message",
                   step ? "Saved. To play it, " + *step + "."
                        : "Handed to the plugin. Open freeplay in the game, and it starts.");
}

}  // namespace runback::app
