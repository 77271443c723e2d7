// What an action's number means, which changed twice.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/bytes.hpp"
#include "runback/uoservice/world.hpp"
#include "uoservice/recording/generation.hpp"

namespace runback::uoservice {

inline constexpr std::array<std::string_view, 8> direction_names{
    "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"};

/// With its name set, and the thing that is acted on as its target in every generation.
Action decode_action(Bytes message, Generation generation);

/// The names of all generations. Training data numbers them by their place here, so only append.
inline constexpr auto action_names = std::to_array<std::string_view>({"idle",
                                                                      "walk",
                                                                      "double_click",
                                                                      "pick_up",
                                                                      "drop",
                                                                      "aim",
                                                                      "equip",
                                                                      "war_mode",
                                                                      "skill_lock",
                                                                      "press_gump_button",
                                                                      "ask_for_popup",
                                                                      "choose_popup_entry",
                                                                      "buy",
                                                                      "sell",
                                                                      "use_on",
                                                                      "open_door",
                                                                      "close_gump",
                                                                      "close_popup",
                                                                      "drop_in_backpack",
                                                                      "drop_nearby",
                                                                      "drop_in_bank",
                                                                      "open_corpse",
                                                                      "bandage_self",
                                                                      "bandage",
                                                                      "give"});

/// The place of its name in `action_names`.
std::size_t kind_of(const Action& action);

/// The number that the last recorder gives this name. Throws an Error if it has none, or if `type`
/// has never meant that name.
std::uint32_t type_to_write(std::string_view name, std::optional<std::uint32_t> type);

/// Set in a double-click's target to ask for that mobile's paperdoll.
constexpr Serial paperdoll_flag = 0x80000000;

bool closes_popup(const Action& action);

/// Neither idling nor walking, in whose other fields recorders leave old values.
inline bool is_deed(const Action& action) {
  return action.type > 1;
}

}  // namespace runback::uoservice
