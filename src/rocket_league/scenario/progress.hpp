// What a player has practised. docs/practice.md has the format.
#pragma once

#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "runback/play.hpp"

namespace runback {

struct Progress {
  struct Day {
    std::string date;  ///< such as "2026-04-28"
    int attempts = 0;
    int successes = 0;
  };

  struct Drill {
    std::string id;
    MomentKind kind = MomentKind::mark;
    std::string title{};
    double moved_start = 0;  ///< seconds from the scenario's takeover
    bool failed_last = false;
    std::vector<Day> days{};
  };

  std::vector<Drill> drills;
};

namespace scenario_format {

Progress parse_progress(Bytes json);
std::string to_json(const Progress& progress);

}  // namespace scenario_format
}  // namespace runback
