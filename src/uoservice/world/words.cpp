#include "uoservice/world/words.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "core/format.hpp"
#include "uoservice/recording/actions.hpp"

namespace runback::uoservice {
namespace {

std::optional<std::string_view> name_from_one(std::span<const std::string_view> names,
                                              std::uint32_t number) {
  if (number == 0 || number > names.size()) return std::nullopt;
  return names[number - 1];
}

std::string land_in_words(const std::optional<Player>& player, std::uint32_t index) {
  if (!player || player->max_x <= player->min_x) return formatted("land {}", index);
  const std::uint32_t side = player->max_x - player->min_x;
  return formatted("({}, {})", player->min_x + index / side, player->min_y + index % side);
}

std::string choice_in_words(const History& history, std::uint32_t index, int step) {
  const std::vector<MenuEntry> popup = history.popup(step);
  const Serial owner = history.popup_owner(step);
  return (index < popup.size() ? formatted("choose \"{}\"", popup[index].text)
                               : formatted("choose popup entry {}", index)) +
         (owner != 0 ? " at " + name_of_thing(history, owner, step) : "");
}

}  // namespace

std::optional<std::string_view> layer_name(std::uint32_t layer) {
  static constexpr auto names = std::to_array<std::string_view>(
      {"one-handed", "two-handed",   "shoes",    "pants",     "shirt", "helmet",
       "gloves",     "ring",         "talisman", "necklace",  "hair",  "waist",
       "torso",      "bracelet",     "face",     "beard",     "tunic", "earrings",
       "arms",       "cloak",        "backpack", "robe",      "skirt", "legs",
       "mount",      "shop restock", "shop buy", "shop sell", "bank"});
  return name_from_one(names, layer);
}

std::optional<std::string_view> notoriety_name(std::uint32_t notoriety) {
  static constexpr auto names = std::to_array<std::string_view>(
      {"innocent", "ally", "grey", "criminal", "enemy", "murderer", "invulnerable"});
  return name_from_one(names, notoriety);
}

std::optional<std::string_view> race_name(std::uint32_t race) {
  static constexpr auto names = std::to_array<std::string_view>({"human", "elf", "gargoyle"});
  return name_from_one(names, race);
}

std::string_view trimmed(std::string_view name) {
  name.remove_prefix(std::min(name.find_first_not_of(' '), name.size()));
  return name.substr(0, name.find_last_not_of(' ') + 1);
}

std::optional<std::string_view> real_title(std::string_view title) {
  if (title == "None" || trimmed(title).empty()) return std::nullopt;
  return trimmed(title);
}

std::string title_of(const Buff& buff) {
  std::string title;
  bool in_tag = false;
  for (const char letter : std::string_view(buff.text).substr(0, buff.text.find('\n'))) {
    if (letter == '<') in_tag = true;
    if (!in_tag) title += letter;
    if (letter == '>') in_tag = false;
  }
  return title;
}

std::optional<double> seconds_left(const Buff& buff) {
  if (buff.delta >= 0x80000000) return std::nullopt;
  return buff.delta / 1e3;
}

std::string name_of_thing(const History& history, Serial serial, int step) {
  const std::string suffix = (serial & paperdoll_flag) != 0 ? "'s paperdoll" : "";
  serial &= ~paperdoll_flag;
  if (const auto item = history.items.last_seen(serial, step)) return item->name + suffix;
  if (const auto player = history.player(step); player && player->serial == serial) {
    return player->name + suffix;
  }
  const auto mobile = history.mobiles.last_seen(serial, step);
  return (mobile ? std::string(trimmed(mobile->name)) : formatted("#{}", serial)) + suffix;
}

std::string action_in_words(const History& history, const Action& action, int step) {
  const std::string_view name = action.name;
  const auto thing = [&](Serial serial) { return name_of_thing(history, serial, step - 1); };
  const auto place = [&] {
    return action.target != 0 ? thing(action.target)
                              : land_in_words(history.player(step - 1), action.index);
  };
  if (name == "walk" && action.direction < direction_names.size()) {
    return formatted("{} {}", action.run ? "run" : "walk", direction_names[action.direction]);
  }
  if (name == "drop") {
    return formatted("drop {} on {}", action.source != 0 ? thing(action.source) : "the held item",
                     place());
  }
  if (name == "aim") return "aim at " + place();
  if (name == "use_on")
    return formatted("use {} on {}", thing(action.source), thing(action.target));
  if (name == "ask_for_popup") return formatted("ask {} for a popup", thing(action.target));
  if (name == "war_mode") return action.index == 1 ? "war mode on" : "war mode off";
  if (name == "skill_lock") return formatted("change the lock of skill {}", action.index);
  if (name == "unknown") return formatted("unknown action {}", action.type);
  if (name == "choose_popup_entry") return choice_in_words(history, action.index, step - 1);

  std::string words(name);
  std::ranges::replace(words, '_', ' ');
  if (!is_deed(action)) return words;  // whatever the other fields say
  if (action.amount > 1) words += formatted(" {} of", action.amount);
  if (action.source != 0) words += ' ' + thing(action.source) + (action.target != 0 ? " at" : "");
  if (action.target != 0) words += ' ' + thing(action.target);
  return words;
}

}  // namespace runback::uoservice
