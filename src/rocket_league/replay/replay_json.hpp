// Members of the objects that the program prints, and that Python returns as dictionaries.
#pragma once

#include <vector>

#include "core/json_writer.hpp"
#include "runback/replay.hpp"

namespace runback::rocket_league {

/// The members name, date, map and marks.
void write_marked_replay(JsonWriter& json, const ReplayLabel& label,
                         const std::vector<Mark>& marks);
void write_players(JsonWriter& json, const std::vector<Player>& players);
void write_summary(JsonWriter& json, const Summary& replay);

}  // namespace runback::rocket_league
