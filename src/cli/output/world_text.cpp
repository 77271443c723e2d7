#include "cli/output/world_text.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "cli/output/text_table.hpp"
#include "core/format.hpp"
#include "uoservice/world/words.hpp"

namespace runback::cli {
namespace {

using uoservice::Item;
using uoservice::NestedItem;
using uoservice::Position;
using uoservice::World;

std::string number(std::uint32_t value) {
  return std::to_string(value);
}

std::string place_text(Position place) {
  return formatted("{}, {}", place.x, place.y);
}

std::string panel(Row heading, const auto& things, auto to_row) {
  std::vector<Row> rows{std::move(heading)};
  for (const auto& thing : things) rows.push_back(to_row(thing));
  return section(std::move(rows));
}

void add_contents(std::vector<Row>& rows, const std::vector<NestedItem>& items,
                  const std::string& indent) {
  for (const NestedItem& item : items) {
    rows.push_back({indent + item.name, number(item.serial)});
    add_contents(rows, item.contents, indent + "  ");
  }
}

std::string container_panel(const char* title, const std::vector<NestedItem>& items) {
  std::vector<Row> rows{{title, "SERIAL"}};
  add_contents(rows, items, "");
  return section(std::move(rows));
}

std::string facts(const World& world, int steps) {
  std::vector<Row> rows{
      {"Step",
       formatted("{} of 0 to {}{}", world.step, steps - 1, world.intact ? "" : " (not intact)")},
      {"Action", world.action ? world.action_text : "(lost)"},
      {"Player", world.player
                     ? formatted("{} at {}{}", world.player->name, place_text(*world.player),
                                 world.player->war_mode ? ", in war mode" : "")
                     : "(not logged in yet)"}};
  if (const auto& status = world.status) {
    rows.push_back(
        {"Status", formatted("hits {}/{}, stamina {}/{}, mana {}", status->hits, status->hits_max,
                             status->stamina, status->stamina_max, status->mana)});
    rows.push_back(
        {"", formatted("strength {}, dexterity {}, intelligence {}, armour {}", status->strength,
                       status->dexterity, status->intelligence, status->physical_resistance)});
    rows.push_back(
        {"", formatted("gold {}, weight {}/{}", status->gold, status->weight, status->weight_max)});
  }
  if (world.held) rows.push_back({"Holding", world.held->name});
  if (world.mount) rows.push_back({"Riding", world.mount->name});
  if (!world.statics.empty())
    rows.push_back({"Statics", formatted("{} nearby", world.statics.size())});
  return align_columns(std::move(rows), "  ");
}

std::string character_panels(const World& world) {
  auto skills = world.skills;
  std::erase_if(skills, [](const auto& skill) { return skill.value == 0; });
  return panel({"SKILL", "VALUE"}, skills,
               [](auto& skill) { return Row{skill.name, number(skill.value)}; }) +
         panel({"BUFF", "LASTS"}, world.buffs,
               [](auto& buff) {
                 const auto seconds = seconds_left(buff);
                 return Row{title_of(buff), seconds ? formatted("{:.0f} s", *seconds) : "for ever"};
               }) +
         panel({"EQUIPPED", "LAYER"}, world.equipped,
               [](auto& item) {
                 return Row{item.name,
                            std::string(uoservice::layer_name(item.layer).value_or("-"))};
               }) +
         container_panel("BACKPACK", world.backpack) + container_panel("BANK", world.bank);
}

std::string nearby_panels(const World& world) {
  const auto away = [&](Position place) {
    return world.player ? distance(place, *world.player) : 0;
  };
  auto mobiles = world.mobiles;
  std::erase_if(
      mobiles, [&](auto& mobile) { return world.player && mobile.serial == world.player->serial; });
  std::ranges::stable_sort(mobiles, {}, away);
  auto items = world.items;
  std::erase_if(items, [](const Item& item) { return item.container != Item::ground; });
  std::ranges::stable_sort(items, {}, away);

  const auto to_row = [&](const auto& thing) {
    return Row{std::string(uoservice::trimmed(thing.name)), number(thing.serial), place_text(thing),
               world.player ? number(away(thing)) : "-"};
  };
  return panel({"MOBILE", "SERIAL", "PLACE", "AWAY", "HITS"}, mobiles,
               [&](auto& mobile) {
                 Row row = to_row(mobile);
                 row.push_back(
                     mobile.hits_max > 0 ? formatted("{}/{}", mobile.hits, mobile.hits_max) : "-");
                 if (mobile.dead) row.back() = mobile.death_inferred ? "dead (inferred)" : "dead";
                 return row;
               }) +
         panel({"ON THE GROUND", "SERIAL", "PLACE", "AWAY"}, items, to_row) +
         container_panel("OPEN CORPSE", world.corpses);
}

std::string dialogue_panels(const World& world, std::span<const uoservice::Message> messages) {
  constexpr std::size_t most_messages = 10;
  const bool player_sells = !world.vendor.empty() && world.vendor.front().player_sells == true;
  return panel({formatted("{} AT STEP {}", player_sells ? "TO SELL" : "OFFERED",
                          world.vendor_step.value_or(0)),
                "AMOUNT", "PRICE"},
               world.vendor,
               [](auto& offer) {
                 return offer.name.empty() ? Row{formatted("#{}", offer.item)}
                                           : Row{offer.name, number(offer.amount),
                                                 offer.price != 0 ? number(offer.price) : "?"};
               }) +
         panel({"POPUP"}, world.popup,
               [](auto& entry) { return Row{entry.text + (entry.active ? "" : " (inactive)")}; }) +
         panel({"STEP", "FROM", formatted("MESSAGE ({} so far)", messages.size())},
               messages.last(std::min(messages.size(), most_messages)), [](auto& message) {
                 return Row{std::to_string(message.step), message.name,
                            message.text + message.affix};
               });
}

std::string tile_panel(const char* title, const std::vector<uoservice::Tile>& tiles) {
  std::map<std::string, std::uint32_t> counts;
  for (const auto& tile : tiles) ++counts[tile.name];
  return panel({title, "TILES"}, counts,
               [](auto& entry) { return Row{entry.first, number(entry.second)}; });
}

}  // namespace

std::string world_text(const uoservice::History& history, const World& world,
                       const std::optional<uoservice::Surroundings>& surroundings) {
  std::string text = facts(world, history.streams.steps) + character_panels(world) +
                     nearby_panels(world) +
                     dialogue_panels(world, std::span(history.messages).first(world.message_count));
  if (surroundings)
    text += tile_panel("LAND", surroundings->land) + tile_panel("STATIC", surroundings->statics);
  return text;
}

}  // namespace runback::cli
