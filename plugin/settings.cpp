#include "settings.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "core/format.hpp"
#include "core/text.hpp"

namespace runback::plugin {
namespace {

struct Switch {
  const char* name;
  const char* label;
  bool& (*in)(Settings&);
};

constexpr std::array switches{
    Switch{"runback_mirror", "Mirror left and right",
           [](Settings& all) -> bool& { return all.practice.mirror; }},
    Switch{"runback_auto_retry", "Retry after a goal or when time runs out",
           [](Settings& all) -> bool& { return all.practice.auto_retry; }},
    Switch{"runback_limit_boost", "Start with the recorded boost, and use it up",
           [](Settings& all) -> bool& { return all.limit_boost; }},
    Switch{"runback_load_map", "Change to the scenario's map",
           [](Settings& all) -> bool& { return all.load_map; }},
    Switch{"runback_keys", "Use the D-pad and arrows in practice, and Insert and Home in replays",
           [](Settings& all) -> bool& { return all.bind_keys; }},
    Switch{"runback_status", "Show the status on screen",
           [](Settings& all) -> bool& { return all.show_status; }}};

constexpr float slowest = 0.1F;

/// Without the characters that give a .set file its structure.
std::string label_of(std::string_view title) {
  std::string label = printable(title);
  std::ranges::replace_if(
      label, [](char c) { return std::string_view("|@&$#%").find(c) != std::string_view::npos; },
      '_');
  return label;
}

}  // namespace

void register_settings(CVarManagerWrapper& console) {
  Settings defaults;
  for (const Switch& entry : switches) {
    console.registerCvar(entry.name, entry.in(defaults) ? "1" : "0", entry.label, true, true, 0,
                         true, 1, true);
  }
  console.registerCvar("runback_speed", "1", "Game speed while practising", true, true, slowest,
                       true, 1, true);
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
  for (const Switch& entry : switches) {
    read(entry.name, entry.in(settings), &CVarWrapper::getBoolValue);
  }
  float speed = 1;
  read("runback_speed", speed, &CVarWrapper::getFloatValue);
  settings.practice.speed = speed >= slowest ? std::min(speed, 1.0F) : slowest;
  read("runback_replay_folder", settings.replay_folder, &CVarWrapper::getStringValue);
  read("runback_choice", settings.choice, &CVarWrapper::getIntValue);
  return settings;
}

std::string settings_tab(const std::vector<practice::Catalogue::Entry>& entries) {
  std::vector<std::string> choices;
  choices.reserve(entries.size());
  for (const practice::Catalogue::Entry& entry : entries) {
    choices.push_back(formatted("{0}. {1}@{0}", choices.size() + 1, label_of(entry.title)));
  }
  std::string tab = "runback\n9|Open freeplay, choose a moment, and press Load.\n";
  tab += choices.empty() ? "9|Nothing is marked yet. Press Save Replay during a match.\n"
                         : formatted("6|Moment|runback_choice|{}\n", joined(choices, "&"));
  tab += R"(0|Load|runback_load
7|
0|Previous|runback_previous
7|
0|Next|runback_next
7|
0|Look again|runback_list
7|
0|Stop|runback_stop
8|
0|Retry|runback_retry
7|
0|Watch|runback_watch
7|
0|Take over here|runback_take_over
7|
0|Earlier|runback_step -0.25
7|
0|Later|runback_step 0.25
7|
0|Next car|runback_car
8|
9|While you watch a replay in the game:
0|Save this moment|runback_capture
7|
0|Practise it|runback_practise
8|
)";
  for (const Switch& entry : switches) tab += formatted("1|{}|{}\n", entry.label, entry.name);
  return tab + formatted("4|Game speed|runback_speed|{}|1\n", slowest) +
         "12|One more replay folder|runback_replay_folder\n";
}

}  // namespace runback::plugin
