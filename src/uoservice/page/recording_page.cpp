#include "uoservice/page/recording_page.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/format.hpp"
#include "core/text.hpp"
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

void write_actions(JsonWriter& json, const History& history) {
  json.array(history.streams[Stream::actions].list, [&](const auto& record) {
    const auto action = history.action(record.step);
    if (!action || action->type == 0) return;
    json.object([&] {
      json.member("step", record.step);
      json.member("name", action->name);
      json.member("text", action_in_words(history, *action, record.step));
      json.member("fields", fields_in_words(*action));
    });
  });
}

template <class Thing>
void write_things_on_map(JsonWriter& json, const Roster<Thing>& roster) {
  json.array(roster.versions(), [&](const auto& version) {
    const auto thing = decode<Thing>(version.message);
    if constexpr (std::same_as<Thing, Item>) {
      if (thing.container != Thing::ground) return;
    }
    json.object([&] {
      json.member("from_step", version.from);
      json.member("to_step", version.to);
      write_fields(json, thing);
    });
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
    write_things_on_map(json.key("mobiles"), history.mobiles);
    write_things_on_map(json.key("items"), history.items);
    if (!terrain) {
      json.member("terrain", std::nullopt);
    } else if (!write_terrain(json.key("terrain"), history, *terrain)) {
      page.warnings.emplace_back("the player is outside the map; try another --facet");
    }
    json.key("warnings").array(page.warnings);
  });
  return page;
}

}  // namespace runback::uoservice
