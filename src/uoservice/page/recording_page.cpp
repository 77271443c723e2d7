#include "uoservice/page/recording_page.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/format.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "uoservice/page/story.hpp"
#include "uoservice/recording/actions.hpp"
#include "uoservice/recording/messages.hpp"
#include "uoservice/terrain/block.hpp"
#include "uoservice/world/fields.hpp"
#include "uoservice/world/json.hpp"

namespace runback::uoservice {
namespace {

void write_panels(JsonWriter& json, const History& history) {
  constexpr std::array names{"player",   "status",      "skills", "buffs",  "backpack",
                             "equipped", "mount",       "held",   "bank",   "corpses",
                             "vendor",   "vendor_step", "popup",  "statics"};
  std::map<std::string_view, Changes> panels;
  for (const int step : history.steps_with_news(
           {Stream::mobiles, Stream::deleted_mobiles, Stream::messages, Stream::actions})) {
    const World world = world_after(history, step);
    for (const std::string_view name : names) {
      panels[name].note(step, [&](JsonWriter& out) { write_part(out, world, name); });
    }
  }
  json.object([&] {
    for (const auto& [name, changes] : panels) changes.write(json.key(name));
  });
}

/// The recorder's own numbers, for those who train on them.
std::string fields_in_words(const Action& action) {
  std::vector<std::string> fields;
  describe(action, [&](std::string_view name, const auto& value) {
    if constexpr (std::integral<std::remove_cvref_t<decltype(value)>>) {
      if (value) fields.push_back(formatted("{} {}", name, value));
    }
  });
  return joined(fields, ", ");
}

/// The thing itself, or the corpse or the mobile that has it.
Serial shown_on_map(const History& history, Serial serial, int step) {
  serial &= ~paperdoll_flag;
  const Player player = history.player(step).value_or(Player{});
  if (serial != 0 && serial == player.held) return player.serial;
  for (std::size_t depth = 0; depth < limits::bag_depth; ++depth) {
    const auto item = history.items.last_seen(serial, step);
    if (!item || item->container == Item::ground) break;
    serial = item->container;
  }
  return serial;
}

/// A run in one direction is one action.
void write_actions(JsonWriter& json, const History& history) {
  std::vector<std::pair<StepRange, Action>> runs;
  for (const Records::Record& record : history.streams[Stream::actions].list) {
    const auto action = history.action(record.step);
    if (!action || action->type == 0) continue;
    if (action->name == "walk" && !runs.empty() && runs.back().first.end == record.step &&
        runs.back().second == action) {
      ++runs.back().first.end;
    } else {
      runs.emplace_back(StepRange{record.step, record.step + 1}, *action);
    }
  }
  json.objects(runs, [&](const auto& run) {
    const auto& [steps, action] = run;
    json.member("step", steps.first);
    json.member("end", steps.end);
    json.member("name", action.name);
    json.member("text", action_in_words(history, action, steps.first));
    json.member("fields", fields_in_words(action));
    const bool is_choice = action.name == "choose_popup_entry";
    json.member("source",
                shown_on_map(history, is_deed(action) ? action.source : 0, steps.first - 1));
    const Serial target = is_choice ? history.popup_owner(steps.first) : action.target;
    json.member("target", shown_on_map(history, is_deed(action) ? target : 0, steps.first - 1));
  });
}

void write_things_on_map(JsonWriter& json, const History& history) {
  const auto write = [&](int from, int to, const auto& thing) {
    json.object([&] {
      json.member("from_step", from);
      json.member("to_step", to);
      write_fields(json, thing);
    });
  };
  json.key("mobiles").array_of([&] { history.for_each_mobile(write); });
  json.key("items").array(history.items.versions(), [&](const auto& version) {
    const auto item = decode<Item>(version.message);
    if (item.container == Item::ground) write(version.from, version.to, item);
  });
}

std::string_view look_of(const Tile& tile) {
  constexpr auto looks =
      std::to_array<std::pair<std::uint64_t, std::string_view>>({{Tile::roof, "roof"},
                                                                 {Tile::door, "door"},
                                                                 {Tile::wet, "water"},
                                                                 {Tile::wall, "wall"},
                                                                 {Tile::foliage, "foliage"},
                                                                 {Tile::impassable, "obstacle"},
                                                                 {Tile::surface, "floor"}});
  for (const auto& [flag, look] : looks) {
    if ((tile.flags & flag) != 0) return look;
  }
  return "plain";
}

/// The corners of the blocks that can be seen from the player's path.
std::set<std::pair<std::uint32_t, std::uint32_t>> blocks_in_sight(const History& history) {
  constexpr std::uint32_t reach = 4;
  std::set<std::pair<std::uint32_t, std::uint32_t>> corners;
  for (const auto& record : history.streams[Stream::player].list) {
    const auto player = history.player(record.step).value_or(Player{});
    const std::uint32_t column = player.x / block_side, row = player.y / block_side;
    for (std::uint32_t x = column - std::min(column, reach); x <= column + reach; ++x) {
      for (std::uint32_t y = row - std::min(row, reach); y <= row + reach; ++y) {
        corners.emplace(x * block_side, y * block_side);
      }
    }
  }
  return corners;
}

/// Returns whether any of the path is on the map.
bool write_terrain(JsonWriter& json, const History& history, const Terrain& terrain) {
  std::vector<Tile> kinds;
  std::map<std::pair<bool, int>, std::size_t> kind_indexes;
  const auto write_tiles = [&](const std::vector<Tile>& tiles, bool are_land) {
    json.key(are_land ? "land" : "statics").array(tiles, [&](const Tile& tile) {
      const auto [entry, is_new] = kind_indexes.try_emplace({are_land, tile.id}, kinds.size());
      if (is_new) kinds.push_back(tile);
      json.array(std::array<std::int64_t, 4>{tile.x, tile.y, tile.z,
                                             static_cast<std::int64_t>(entry->second)});
    });
  };
  json.object([&] {
    json.key("blocks").objects(blocks_in_sight(history), [&](const auto& corner) {
      const auto [x, y] = corner;
      const auto block = terrain.between({x, y}, {x + block_side - 1, y + block_side - 1});
      json.member("x", x);
      json.member("y", y);
      write_tiles(block.land, true);
      write_tiles(block.statics, false);
    });
    json.key("kinds").objects(kinds, [&](const Tile& kind) {
      json.member("name", kind.name);
      json.member("look", look_of(kind));
    });
  });
  return !kinds.empty();
}

}  // namespace

Page recording_page(const History& history, const std::filesystem::path& path,
                    const std::optional<Terrain>& terrain, int first_step) {
  const Streams& streams = history.streams;
  if (first_step > 0 && first_step >= streams.steps)
    fail("there is no step {}: the recording has {}", first_step, streams.steps);
  Page page{.game = Page::Game::uoservice, .warnings = history.warnings()};
  JsonWriter json(page.json);
  json.object([&] {
    json.member("title", to_utf8(path.filename()));
    json.key("facts").array(
        std::array{formatted("UoService, generation {}", name_of(streams.generation))});
    json.member("steps", streams.steps);
    json.member("focus", first_step);
    write_spans(json.key("lost"), streams.broken.ranges());
    write_spans(json.key("lost_actions"), streams.lost_actions.ranges());
    write_panels(json.key("panels"), history);
    write_actions(json.key("actions"), history);
    json.key("messages").objects(history.messages, [&](auto& message) {
      write_fields(json, message);
    });
    write_things_on_map(json, history);
    json.key("moments").objects(story_of(history), [&](const Moment& moment) {
      json.member("at", moment.step);
      json.member("kind", moment.kind);
      json.member("text", moment.text);
    });
    if (!terrain) {
      json.member("terrain", std::nullopt);
    } else if (!write_terrain(json.key("terrain"), history, *terrain)) {
      page.warnings.push_back(
          terrain->why_not_on_map(history.player(streams.steps).value_or(Player{})));
    }
    json.key("warnings").array(page.warnings);
  });
  return page;
}

}  // namespace runback::uoservice
