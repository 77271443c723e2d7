#pragma once

#include "core/json_writer.hpp"
#include "rocket_league/match/match.hpp"

namespace runback::rocket_league {

/// The members of `Charts` in viewer/src/app/charts.ts: the shots, and each player's places and
/// boost during play.
void write_charts(JsonWriter& json, const Match& match);

}  // namespace runback::rocket_league
