#include "uoservice/world/views.hpp"

#include <algorithm>
#include <utility>

#include "core/limits.hpp"
#include "uoservice/world/words.hpp"

namespace runback::uoservice {
namespace {

/// Hands each item out once, so that containers which hold each other end somewhere.
class Packer {
 public:
  explicit Packer(const std::vector<Item>& items) {
    entries_.reserve(items.size());
    for (const Item& item : items) entries_.push_back({item.container, &item});
    std::ranges::stable_sort(entries_, {}, &Entry::container);
  }

  std::vector<NestedItem> contents_of(Serial container, std::size_t depth = 0) {
    std::vector<NestedItem> contents;
    if (depth == limits::bag_depth) return contents;
    for (Entry& entry : std::ranges::equal_range(entries_, container, {}, &Entry::container)) {
      if (const Item* item = std::exchange(entry.item, nullptr)) {
        contents.push_back({*item, contents_of(item->serial, depth + 1)});
      }
    }
    return contents;
  }

 private:
  struct Entry {
    Serial container;
    const Item* item;
  };
  std::vector<Entry> entries_;
};

}  // namespace

void sort_belongings(World& world) {
  world.backpack = world.bank = world.corpses = {};
  world.equipped.clear();
  world.mount.reset();
  Packer packer(world.items);
  for (const Item& item : world.items) {
    if (item.corpse) {
      NestedItem corpse{item, packer.contents_of(item.serial)};
      if (!corpse.contents.empty()) world.corpses.push_back(std::move(corpse));
    }
    if (!world.player || item.container != world.player->serial) continue;
    if (item.layer == layer::backpack) {
      world.backpack = packer.contents_of(item.serial);
    } else if (item.layer == layer::bank) {
      world.bank = packer.contents_of(item.serial);
    } else if (item.layer == layer::mount) {
      world.mount = item;
    } else if (item.layer > 0 && item.layer < layer::mount) {
      world.equipped.push_back(item);
    }
  }
  std::ranges::stable_sort(world.equipped, {}, &Item::layer);
}

void complete_offers(std::vector<Offer>& offers, Serial player,
                     const std::function<std::optional<Item>(Serial)>& last_seen) {
  for (Offer& offer : offers) {
    std::optional<Item> item = last_seen(offer.item);
    if (!item) continue;
    // Before August 2023 an offer is only its two serials.
    if (offer.name.empty())
      offer = {offer.vendor, offer.item, item->name, item->amount, item->price};
    for (std::size_t depth = 0; item && item->container != player && depth < limits::bag_depth;
         ++depth)
      item = last_seen(item->container);
    offer.player_sells = item && item->container == player;
  }
}

}  // namespace runback::uoservice
