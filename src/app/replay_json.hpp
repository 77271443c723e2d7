// Members of the objects that the program prints, and that Python returns as dictionaries.
#pragma once

#include <vector>

#include "core/json_writer.hpp"
#include "runback/replay.hpp"

namespace runback::app {

/// The members name, date, map and marks.
void write_marked_replay(JsonWriter& json, const rocket_league::ReplayLabel& label,
                         const std::vector<rocket_league::Mark>& marks);
void write_players(JsonWriter& json, const std::vector<Player>& players);
void write_summary(JsonWriter& json, const rocket_league::Summary& replay);

}  // namespace runback::app
