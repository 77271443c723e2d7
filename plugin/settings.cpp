#include "settings.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/format.hpp"
#include "core/text.hpp"

namespace runback::plugin {
namespace {

constexpr std::array all_switches{
    Switch{"runback_mirror", "Mirror left and right",
           [](Settings& all) -> bool& { return all.practice.mirror; }},
    Switch{"runback_random_mirror", "Mirror at random",
           [](Settings& all) -> bool& { return all.practice.random_mirror; }},
    Switch{"runback_shuffle", "Shuffle a workout",
           [](Settings& all) -> bool& { return all.shuffle; }},
    Switch{"runback_adapt", "Adapt a workout: only the drills that are due, each at its level",
           [](Settings& all) -> bool& { return all.adapt; }},
    Switch{"runback_auto_retry", "Retry when an attempt is over",
           [](Settings& all) -> bool& { return all.practice.auto_retry; }},
    Switch{"runback_limit_boost", "Start with the recorded boost, and use it up",
           [](Settings& all) -> bool& { return all.limit_boost; }},
    Switch{"runback_load_map", "Change to the scenario's map",
           [](Settings& all) -> bool& { return all.load_map; }},
    Switch{"runback_keys", "Use the D-pad and arrows in practice, and Insert and Home in replays",
           [](Settings& all) -> bool& { return all.bind_keys; }},
    Switch{"runback_status", "Show the status on screen",
           [](Settings& all) -> bool& { return all.show_status; }}};

/// A word that is none of the names counts as the first.
practice::Others others_or_recorded(const std::string& word) {
  for (std::size_t index = 0; index < practice::others_names.size(); ++index) {
    if (equal_ignoring_ascii_case(practice::others_names[index], word))
      return static_cast<practice::Others>(index);
  }
  return practice::Others::recorded;
}

/// Also for NaN.
float within(float value, float least) {
  return value >= least ? std::min(value, 1.0F) : least;
}

}  // namespace

std::span<const Switch> switches() {
  return all_switches;
}

void register_settings(CVarManagerWrapper& console) {
  Settings defaults;
  for (const Switch& entry : all_switches) {
    console.registerCvar(entry.name, entry.in(defaults) ? "1" : "0", entry.label, true, true, 0,
                         true, 1, true);
  }
  console.registerCvar("runback_speed", "1", "Game speed while practising", true, true,
                       slowest_speed, true, 1, true);
  console.registerCvar("runback_variation", "0", "How much each attempt differs, from 0 to 1", true,
                       true, 0, true, 1, true);
  console.registerCvar("runback_seed", "0", "Repeats the variation and the shuffle, unless it is 0",
                       true, true, 0, false, 0, true);
  for (const char* name : {"runback_opponents", "runback_teammates"}) {
    console.registerCvar(name, "recorded", joined(practice::others_names, ", "), true, false, 0,
                         false, 0, true);
  }
  console.registerCvar("runback_bot_skill", "1", "The skill of reacting cars, from 0 to 1", true,
                       true, 0, true, 1, true);
  console.registerCvar("runback_pack", "0", "The pack that the tab shows, or 0 for all", false,
                       true, 0, false, 0, false);
  console.registerCvar("runback_kind", "all", "The kind of drill that the tab shows", false, false,
                       0, false, 0, false);
  console.registerCvar("runback_replay_folder", "", "One more folder with replays", true, false, 0,
                       false, 0, true);
  console.registerCvar("runback_choice", "1", "The entry that runback_load takes by default", false,
                       true, 1, false, 0, false);
}

Settings read_settings(CVarManagerWrapper& console) {
  Settings settings;
  const auto read = [&](const char* name, auto& value, auto get) {
    if (CVarWrapper variable = console.getCvar(name); !variable.IsNull()) value = (variable.*get)();
  };
  for (const Switch& entry : all_switches) {
    read(entry.name, entry.in(settings), &CVarWrapper::getBoolValue);
  }
  practice::Options& options = settings.practice;
  read("runback_speed", options.speed, &CVarWrapper::getFloatValue);
  options.speed = within(options.speed, slowest_speed);
  read("runback_variation", options.variation, &CVarWrapper::getFloatValue);
  options.variation = within(options.variation, 0);
  read("runback_bot_skill", settings.bot_skill, &CVarWrapper::getFloatValue);
  settings.bot_skill = within(settings.bot_skill, 0);
  int seed = 0;
  read("runback_seed", seed, &CVarWrapper::getIntValue);
  options.seed = static_cast<std::uint32_t>(seed);
  for (const auto& [name, side] : {std::pair{"runback_opponents", &options.opponents},
                                   std::pair{"runback_teammates", &options.teammates}}) {
    std::string word;
    read(name, word, &CVarWrapper::getStringValue);
    *side = others_or_recorded(word);
  }
  read("runback_replay_folder", settings.replay_folder, &CVarWrapper::getStringValue);
  read("runback_pack", settings.selection.group, &CVarWrapper::getIntValue);
  read("runback_kind", settings.selection.kind, &CVarWrapper::getStringValue);
  read("runback_choice", settings.selection.choice, &CVarWrapper::getIntValue);
  return settings;
}

}  // namespace runback::plugin
