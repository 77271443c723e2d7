// Marks, as `marks` and `info` both show them.
#pragma once

#include <string>
#include <vector>

#include "cli/text_table.hpp"
#include "core/json_writer.hpp"
#include "runback/marks.hpp"

namespace runback::cli {

/// The members name, date, map and marks.
void write_marked_replay(JsonWriter& json, const rocket_league::ReplayLabel& label,
                         const std::vector<rocket_league::Mark>& marks);

/// The number that `scenario --mark` takes, the time, the kind and the frame.
Row mark_cells(std::size_t index, const rocket_league::Mark& mark);

}  // namespace runback::cli
