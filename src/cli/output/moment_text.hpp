// Marks and moments, as `marks`, `find` and `info` show them.
#pragma once

#include <string>
#include <vector>

#include "cli/output/text_table.hpp"
#include "rocket_league/moments/searcher.hpp"

namespace runback::cli {

/// The number that `scenario --mark` takes, the time, the kind and the frame.
Row mark_cells(std::size_t index, const rocket_league::Mark& mark);

struct ListedMarks {
  std::string file;
  rocket_league::MarkedReplay replay;
};

std::string marks_table(std::vector<ListedMarks> replays);
/// The replay has some.
std::string moments_text(const std::string& file, const rocket_league::Searched& searched);

/// For a table of moments from several replays.
Row play_cells(const rocket_league::Found& found, const rocket_league::ReplayLabel& label,
               const std::string& file);

}  // namespace runback::cli
