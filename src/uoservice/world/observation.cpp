#include "uoservice/world/observation.hpp"

#include <algorithm>
#include <iterator>
#include <span>

#include "core/arrays.hpp"
#include "uoservice/recording/actions.hpp"
#include "uoservice/world/thing_types.hpp"
#include "uoservice/world/words.hpp"

namespace runback::uoservice {
namespace {

constexpr std::size_t list_named(std::string_view name) {
  return static_cast<std::size_t>(std::ranges::find(list_shapes, name, &ListShape::name) -
                                  list_shapes.begin());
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

/// An item in a bag, a bank or a corpse.
struct Stored {
  const Item* item = nullptr;
  std::uint32_t amount = 0;
  int depth = 0;
  std::uint32_t distance = 0;  // of its corpse
};

void add_contents(const std::vector<NestedItem>& items, int depth, std::uint32_t distance,
                  std::vector<Stored>& all) {
  for (const NestedItem& item : items) all.push_back({&item, item.amount, depth, distance});
  for (const NestedItem& item : items) add_contents(item.contents, depth + 1, distance, all);
}

std::vector<Stored> contents_of(const std::vector<NestedItem>& items) {
  std::vector<Stored> all;
  add_contents(items, 0, 0, all);
  return all;
}

template <class Thing>
std::vector<Thing> nearest_first(const std::vector<Thing>& all, Position player, auto is_left_out) {
  std::vector<Thing> things;
  std::ranges::remove_copy_if(all, std::back_inserter(things), is_left_out);
  std::ranges::stable_sort(things, {}, [&](const Thing& thing) { return distance(thing, player); });
  return things;
}

List::Entry entry_of(const World& world) {
  return {world.player ? world.player->serial : 0};
}
List::Entry entry_of(const Mobile& mobile) {
  return {mobile.serial, type_of(mobile.name)};
}
List::Entry entry_of(const Item& item) {
  return {item.serial, type_of(item.name)};
}
List::Entry entry_of(const Stored& stored) {
  return entry_of(*stored.item);
}
List::Entry entry_of(const Offer& offer) {
  return {offer.item, type_of(offer.name)};
}
List::Entry entry_of(const MenuEntry& entry) {
  return {0, type_of(entry.text)};
}
List::Entry entry_of(const Skill& /*skill*/) {
  return {};
}
List::Entry entry_of(const Buff& buff) {
  return {0, buff.type};
}

class Lister {
 public:
  Lister(Observation& seen, const ListLengths& lengths) : seen_(seen), lengths_(lengths) {}

  template <class Thing>
  void add(std::string_view name, std::span<const Thing> things, auto describe) {
    const std::size_t array = list_named(name);
    List& list = seen_[array];
    if (list.feature_names.empty())
      list.feature_names = feature_names([&](auto put) { describe(Thing{}, put); });
    const std::size_t count = std::min(things.size(), lengths_[array]);
    const std::size_t width = list.feature_names.size();
    list.entries.resize(count);
    list.features.resize(count * width);
    for (std::size_t index = 0; index < count; ++index) {
      list.entries[index] = entry_of(things[index]);
      describe(things[index], filling(list.features.data() + index * width));
    }
  }

 private:
  Observation& seen_;
  const ListLengths& lengths_;
};

void observe_belongings(const World& world, const Player& player, Lister& lister) {
  const auto stored = [](const Stored& item, auto put) {
    put("amount", item.amount);
    put("depth", item.depth);
  };
  lister.add<Stored>("backpack", contents_of(world.backpack), stored);
  lister.add<Stored>("bank", contents_of(world.bank), stored);

  std::vector<Item> worn;
  std::ranges::copy_if(world.items, std::back_inserter(worn),
                       [&](const Item& item) { return item.container == player.serial; });
  std::ranges::stable_sort(worn, {}, &Item::layer);
  lister.add<Item>("equipment", worn, [](const Item& item, auto put) { put("layer", item.layer); });

  std::vector<Item> held;
  if (player.held != 0) held.push_back(world.held.value_or(Item{.serial = player.held}));
  lister.add<Item>("held", held, [](const Item& item, auto put) { put("amount", item.amount); });

  std::vector<Stored> loot;
  const auto corpses = nearest_first(world.corpses, player, [](auto&) { return false; });
  for (const NestedItem& corpse : corpses)
    add_contents(corpse.contents, 0, distance(corpse, player), loot);
  lister.add<Stored>("corpse_items", loot, [&](const Stored& item, auto put) {
    stored(item, put);
    put("distance", item.distance);
  });
}

/// An item that is held can also still be where it was.
Place place_of(Serial serial, const Observation& seen, bool prefers_offers = false) {
  const auto place_in = [&](std::size_t array) {
    const auto& entries = seen[array].entries;
    const auto entry = std::ranges::find(entries, serial, &List::Entry::serial);
    return entry == entries.end()
               ? Place{}
               : Place{static_cast<int>(array), static_cast<int>(entry - entries.begin())};
  };
  if (serial == 0) return {};
  Place place = place_in(list_named(prefers_offers ? "offers" : "held"));
  for (std::size_t array = 0; place.array < 0 && array < seen.size(); ++array) {
    // A popup's entries have the serial of its owner, and are not that mobile.
    if (array != list_named("popup")) place = place_in(array);
  }
  return place;
}

}  // namespace

void observe(const World& world, Serial popup_owner, const ListLengths& lengths,
             Observation& seen) {
  const Player player = world.player.value_or(Player{});
  Lister lister(seen, lengths);
  lister.add<World>("player", {&world, 1},
                    [](const World& own, auto put) { describe_player(own, put); });
  const auto near = [&](const auto& thing, auto put) { describe_near(thing, player, put); };
  const auto is_no_other = [&](const Mobile& mobile) {
    return mobile.serial == player.serial || mobile.dead;
  };
  const auto is_put_away = [](const Item& item) { return item.container != Item::ground; };
  lister.add<Mobile>("mobiles", nearest_first(world.mobiles, player, is_no_other), near);
  lister.add<Item>("items", nearest_first(world.items, player, is_put_away), near);
  observe_belongings(world, player, lister);
  lister.add<Offer>("offers", world.vendor, [](const Offer& offer, auto put) {
    put("amount", offer.amount);
    put("price", offer.price != 0 ? std::int64_t{offer.price} : -1);
    put("player_sells", offer.player_sells ? static_cast<int>(*offer.player_sells) : -1);
  });
  lister.add<MenuEntry>("popup", world.popup,
                        [](const MenuEntry& entry, auto put) { put("active", entry.active); });
  for (List::Entry& entry : seen[list_named("popup")].entries) entry.serial = popup_owner;
  lister.add<Skill>("skills", world.skills, [](const Skill& skill, auto put) {
    put("index", skill.index);
    put("value", skill.value);
    put("cap", skill.cap);
    put("lock", skill.lock);
  });
  lister.add<Buff>("buffs", world.buffs, [](const Buff& buff, auto put) {
    put("seconds_left", seconds_left(buff).value_or(-1));
  });
}

Place source_of(const Action& action, const Observation& seen) {
  if (!is_deed(action)) return {};
  return place_of(action.source, seen, action.name == "buy" || action.name == "sell");
}

Place target_of(const Action& action, const Observation& seen) {
  if (!is_deed(action)) return {};
  if (action.name != "choose_popup_entry" && action.name != "skill_lock")
    return place_of(action.target & ~paperdoll_flag, seen);
  const bool is_skill = action.name == "skill_lock";
  const std::size_t array = list_named(is_skill ? "skills" : "popup");
  const List& list = seen[array];
  for (std::size_t index = 0; index < list.entries.size(); ++index) {
    const bool is_it = is_skill ? list.features[index * list.feature_names.size()] ==
                                      static_cast<float>(action.index)
                                : index == action.index;
    if (is_it) return {static_cast<int>(array), static_cast<int>(index)};
  }
  return {};
}

}  // namespace runback::uoservice
