#include "uoservice/world/arrays.hpp"

#include <algorithm>

#include "uoservice/recording/actions.hpp"

namespace runback::uoservice {
namespace {

/// An action, and for how many steps it was repeated.
struct Decision {
  int step = 0;
  Action action;
  int steps = 1;

  void operator()(auto put) const {
    put("kind", kind_of(action));
    // An idle step can hold old values.
    const Action& sound = action.type != 0 ? action : Action{};
    put("direction", sound.direction);
    put("run", sound.run);
    put("source", sound.source);
    put("target", sound.target);
    put("index", sound.index);
    put("amount", sound.amount);
    put("steps", steps);
  }
};

std::vector<Decision> decisions_in(const History& history, bool collapse_idle) {
  std::vector<Decision> decisions;
  if (!history.actions_are_sound) return decisions;
  for (int step = 1; step < history.streams.steps; ++step) {
    const auto action = history.action(step);
    if (!action || action->name == "unknown" || history.streams.broken.contains(step - 1)) continue;
    if (history.streams[Stream::player].latest(step - 1) == nullptr) continue;
    Decision* last = decisions.empty() ? nullptr : &decisions.back();
    if (collapse_idle && action->type == 0 && last != nullptr && last->action.type == 0 &&
        last->step + last->steps == step) {
      ++last->steps;
    } else {
      decisions.push_back({step, *action});
    }
  }
  return decisions;
}

void describe_player(const World& world, auto put) {
  const Player player = world.player.value_or(Player{});
  const Status status = world.status.value_or(Status{});
  put("x", player.x);
  put("y", player.y);
  put("war_mode", player.war_mode);
  put("targeting", player.targeting.value_or(-1));
  put("holding", player.held != 0);
  put("popup_entries", world.popup.size());
  put("has_status", world.status.has_value());
  put("hits", status.hits);
  put("hits_max", status.hits_max);
  put("stamina", status.stamina);
  put("stamina_max", status.stamina_max);
  put("mana", status.mana);
  put("gold", status.gold);
  put("weight", status.weight);
  put("weight_max", status.weight_max);
}

void describe_place(Position place, Position player, auto& put) {
  put("dx", std::int64_t{place.x} - player.x);
  put("dy", std::int64_t{place.y} - player.y);
  put("distance", distance(place, player));
}

void describe_near(const Mobile& mobile, Position player, auto put) {
  describe_place(mobile, player, put);
  put("hits", mobile.hits);
  put("hits_max", mobile.hits_max);
  put("notoriety", mobile.notoriety);
  put("race", mobile.race);
}

void describe_near(const Item& item, Position player, auto put) {
  describe_place(item, player, put);
  put("amount", item.amount);
  put("corpse", item.corpse);
}

/// The nearest mobiles or items of each decision.
template <class Thing>
struct Neighbours {
  Neighbours(std::size_t length, std::size_t most)
      : count(most),
        features({length, most}, feature_names([](auto put) { describe_near(Thing{}, {}, put); })),
        serials({length, most}),
        mask({length, most}) {}

  void add(std::size_t index, std::vector<Thing> things, Position player) {
    std::ranges::stable_sort(things, {},
                             [&](const Thing& thing) { return distance(thing, player); });
    for (std::size_t rank = 0; rank < std::min(count, things.size()); ++rank) {
      const std::size_t entry = index * count + rank;
      describe_near(things[rank], player, filling(features.at(entry)));
      *serials.at(entry) = things[rank].serial;
      *mask.at(entry) = 1;
    }
  }

  std::size_t count;
  Array<float> features;
  Array<std::int64_t> serials;
  Mask mask;
};

enum Layer : std::uint8_t { on_map, land_id, height, impassable, wet, door };

void add_terrain(float* grid, const Surroundings& near, Position player, std::size_t radius) {
  const auto cell_of = [&](const Tile& tile) {
    const std::size_t row = tile.y + radius - player.y, column = tile.x + radius - player.x;
    float* const cell = grid + (row * (2 * radius + 1) + column) * (door + 1);
    if ((tile.flags & Tile::impassable) != 0) cell[impassable] = 1;
    if ((tile.flags & Tile::wet) != 0) cell[wet] = 1;
    if ((tile.flags & Tile::door) != 0) cell[door] = 1;
    return cell;
  };
  std::ranges::for_each(near.statics, cell_of);
  for (const Tile& tile : near.land) {
    float* const cell = cell_of(tile);
    cell[on_map] = 1;
    cell[land_id] = static_cast<float>(tile.id);
    cell[height] = static_cast<float>(tile.z);
  }
}

Array<float> terrain_array(const History& history, const std::vector<Decision>& decisions,
                           const Terrain& terrain, std::size_t radius) {
  const std::size_t side = 2 * radius + 1;
  Array<float> grids({decisions.size(), side, side},
                     {"on_map", "land_id", "z", "impassable", "wet", "door"});
  std::optional<Position> centre;
  Surroundings near;
  for (std::size_t index = 0; index < decisions.size(); ++index) {
    const Player player = history.player(decisions[index].step - 1).value_or(Player{});
    const Position place{player.x, player.y};
    if (std::exchange(centre, place) != place)
      near = terrain.around(place, static_cast<std::uint32_t>(radius));
    add_terrain(grids.at(index * side * side), near, place, radius);
  }
  return grids;
}

}  // namespace

std::vector<NamedArray> arrays_of(const History& history, const ArrayOptions& options) {
  const std::vector<Decision> decisions = decisions_in(history, options.collapse_idle);
  const std::size_t length = decisions.size();
  Array<std::int64_t> steps({length});
  Array<std::int64_t> actions({length}, feature_names(Decision{}));
  Array<float> players({length}, feature_names([](auto put) { describe_player({}, put); }));
  Neighbours<Mobile> mobiles(length, options.mobiles);
  Neighbours<Item> items(length, options.items);

  const std::vector<int> news = history.steps_with_news({Stream::actions});
  auto next_news = news.begin();
  World world;
  Player player;
  for (std::size_t index = 0; index < length; ++index) {
    const int seen = decisions[index].step - 1;
    if (next_news != news.end() && *next_news <= seen) {
      next_news = std::ranges::upper_bound(news, seen);
      world = world_after(history, seen);
      player = world.player.value_or(Player{});
      std::erase_if(world.mobiles,
                    [&](const Mobile& mobile) { return mobile.serial == player.serial; });
      std::erase_if(world.items, [](const Item& item) { return item.container != Item::ground; });
    }
    *steps.at(index) = decisions[index].step;
    decisions[index](filling(actions.at(index)));
    describe_player(world, filling(players.at(index)));
    mobiles.add(index, world.mobiles, player);
    items.add(index, world.items, player);
  }

  std::vector<NamedArray> all;
  all.push_back({"step", std::move(steps)});
  all.push_back({"actions", std::move(actions)});
  all.push_back({"player", std::move(players)});
  all.push_back({"mobiles", std::move(mobiles.features)});
  all.push_back({"mobile_serials", std::move(mobiles.serials)});
  all.push_back({"mobile_mask", std::move(mobiles.mask)});
  all.push_back({"items", std::move(items.features)});
  all.push_back({"item_serials", std::move(items.serials)});
  all.push_back({"item_mask", std::move(items.mask)});
  if (options.terrain)
    all.push_back({"terrain", terrain_array(history, decisions, *options.terrain, options.radius)});
  return all;
}

}  // namespace runback::uoservice
