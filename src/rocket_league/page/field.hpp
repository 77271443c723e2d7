#pragma once

#include "core/json_writer.hpp"
#include "rocket_league/game/arena.hpp"
#include "runback/scenario.hpp"

namespace runback::rocket_league {

/// A page holds locations as 16-bit numbers.
constexpr float largest_cell = 32e3F;

/// The `Field` of viewer/src/rocket_league/match.ts.
void write_field(JsonWriter& json, const Scenario& scenario);

}  // namespace runback::rocket_league
