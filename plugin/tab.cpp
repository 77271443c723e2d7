#include "tab.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "core/format.hpp"
#include "core/text.hpp"

namespace runback::plugin {
namespace {

using practice::Entry;

constexpr std::string_view buttons = R"(0|Load|runback_load
7|
0|Work through all of these|runback_workout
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
6|Opponents|runback_opponents|As recorded@recorded&Reacting@reacting&None@none
6|Teammates|runback_teammates|As recorded@recorded&Reacting@reacting&None@none
4|Skill of reacting cars|runback_bot_skill|0|1
4|Variation|runback_variation|0|1
)";

/// Without the characters that give a .set file its structure.
std::string label_of(std::string_view text) {
  std::string label = printable(text);
  std::ranges::replace_if(
      label, [](char c) { return std::string_view("|@&$#%").find(c) != std::string_view::npos; },
      '_');
  return label;
}

/// Each entry's group, from 1. Two packs can have one title.
std::vector<int> group_numbers(const std::vector<Entry>& entries) {
  std::vector<int> numbers;
  numbers.reserve(entries.size());
  for (const Entry* last = nullptr; const Entry& entry : entries) {
    const bool is_new =
        last == nullptr || entry.group != last->group || (entry.drill && entry.path != last->path);
    numbers.push_back((numbers.empty() ? 0 : numbers.back()) + (is_new ? 1 : 0));
    last = &entry;
  }
  return numbers;
}

std::string group_list(const std::vector<Entry>& entries) {
  std::string list = "6|Pack|runback_pack|All@0";
  const std::vector<int> numbers = group_numbers(entries);
  for (std::size_t index = 0; index < entries.size(); ++index) {
    if (index > 0 && numbers[index] == numbers[index - 1]) continue;
    list += formatted("&{0}. {1}@{0}", numbers[index], label_of(entries[index].group));
  }
  return list + '\n';
}

std::string kind_list(const std::vector<Entry>& entries, int group) {
  std::string list = "6|Kind|runback_kind|All@all";
  for (const std::string_view kind : moment_kind_names) {
    const std::size_t count = selected_entries(entries, {group, std::string(kind)}).size();
    if (count > 0) list += formatted("&{0} ({1})@{0}", kind, count);
  }
  return list + '\n';
}

std::string drill_list(const std::vector<Entry>& entries, const Selection& selection) {
  std::vector<std::string> choices;
  std::string note;
  for (const std::size_t index : selected_entries(entries, selection)) {
    const Entry& entry = entries[index];
    choices.push_back(formatted("{0}. {1}@{0}", index + 1, label_of(entry.title)));
    if (std::cmp_equal(index + 1, selection.choice) && !entry.note.empty())
      note = formatted("9|Note: {}\n", label_of(entry.note));
  }
  if (choices.empty()) return "9|This pack has no drill of that kind.\n";
  return formatted("6|Drill|runback_choice|{}\n", joined(choices, "&")) + note;
}

}  // namespace

std::vector<std::size_t> selected_entries(const std::vector<Entry>& entries,
                                          const Selection& selection) {
  const std::vector<int> groups = group_numbers(entries);
  std::vector<std::size_t> indices;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    if ((selection.group == 0 || selection.group == groups[index]) &&
        (selection.kind == "all" || selection.kind == name_of(entries[index].kind))) {
      indices.push_back(index);
    }
  }
  return indices;
}

std::string settings_tab(const std::vector<Entry>& entries, const Selection& selection) {
  std::string tab =
      "runback\n9|Open freeplay first.\n"
      "0|Practise the mistakes of my last matches|runback_mistakes\n8|\n";
  tab += entries.empty() ? "9|Nothing is marked yet. Press Save Replay during a match.\n"
                         : group_list(entries) + kind_list(entries, selection.group) +
                               drill_list(entries, selection);
  tab += buttons;
  for (const Switch& entry : switches()) tab += formatted("1|{}|{}\n", entry.label, entry.name);
  return tab + formatted("4|Game speed|runback_speed|{}|1\n", slowest_speed) +
         "12|One more replay folder|runback_replay_folder\n";
}

}  // namespace runback::plugin
