// What follows from the items, for a recording and for a running game alike.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "runback/uoservice/world.hpp"

namespace runback::uoservice {

/// Fills the backpack, the bank, the corpses, the equipment and the mount from `items`.
void sort_belongings(World& world);

/// Adds what the items tell. `last_seen` also knows those that have gone.
void complete_offers(std::vector<Offer>& offers, Serial player,
                     const std::function<std::optional<Item>(Serial)>& last_seen);

}  // namespace runback::uoservice
