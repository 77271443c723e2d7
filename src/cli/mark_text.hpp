// Marks, as `marks` and `info` both show them.
#pragma once

#include <string>
#include <vector>

#include "cli/text_table.hpp"
#include "runback/marks.hpp"

namespace runback::cli {

/// The number that `scenario --mark` takes, the time, the kind and the frame.
Row mark_cells(std::size_t index, const rocket_league::Mark& mark);

}  // namespace runback::cli
