// What an action's number means, which changed twice.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/bytes.hpp"
#include "runback/uoservice/world.hpp"
#include "uoservice/recording/generation.hpp"

namespace runback::uoservice {

inline constexpr std::array<std::string_view, 8> direction_names{
    "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"};

/// With its name set, and the thing that is acted on as its target in every generation.
Action decode_action(Bytes message, Generation generation);

bool closes_popup(const Action& action);

}  // namespace runback::uoservice
