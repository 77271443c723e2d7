// What an agent sees before one decision, as lists of things that an action can point at.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "runback/uoservice/world.hpp"

namespace runback::uoservice {

/// An array that an action can point into. Training data numbers them, so only append.
struct ListShape {
  std::string_view name, serials, types, mask;
  std::size_t length;  ///< 0 where the caller chooses it
};

// clang-format off
inline constexpr auto list_shapes = std::to_array<ListShape>({
    {"player",       "player_serials",      "",                  "",                 1},
    {"mobiles",      "mobile_serials",      "mobile_types",      "mobile_mask",      0},
    {"items",        "item_serials",        "item_types",        "item_mask",        0},
    {"backpack",     "backpack_serials",    "backpack_types",    "backpack_mask",    64},
    {"equipment",    "equipment_serials",   "equipment_types",   "equipment_mask",   29},
    {"held",         "held_serials",        "held_types",        "held_mask",        1},
    {"corpse_items", "corpse_item_serials", "corpse_item_types", "corpse_item_mask", 24},
    {"bank",         "bank_serials",        "bank_types",        "bank_mask",        32},
    {"offers",       "offer_serials",       "offer_types",       "offer_mask",       32},
    {"popup",        "popup_serials",       "popup_types",       "popup_mask",       16},
    {"skills",       "",                    "",                  "skill_mask",       64},
    {"buffs",        "",                    "buff_types",        "buff_mask",        8},
});
// clang-format on

struct List {
  struct Entry {
    Serial serial = 0;
    std::uint32_t type = 0;
  };

  std::vector<std::string> feature_names;
  std::vector<Entry> entries;   ///< no more than the array holds
  std::vector<float> features;  ///< of each entry in turn
};

/// By `list_shapes`.
using Observation = std::array<List, list_shapes.size()>;
using ListLengths = std::array<std::size_t, list_shapes.size()>;

/// Fills `seen` anew, in the memory that it has.
void observe(const World& world, Serial popup_owner, const ListLengths& lengths, Observation& seen);

struct Place {
  int array = -1;  ///< by `list_shapes`, or -1 for none
  int index = -1;
};

Place source_of(const Action& action, const Observation& seen);
Place target_of(const Action& action, const Observation& seen);

}  // namespace runback::uoservice
