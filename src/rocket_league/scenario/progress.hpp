// What a player has practised. docs/practice.md has the format.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "rocket_league/scenario/drill_id.hpp"

namespace runback {

struct Progress {
  struct Day {
    std::string date;  ///< such as "2026-04-28"
    int attempts = 0;
    int successes = 0;

    bool is_possible() const { return successes >= 0 && successes <= attempts; }
  };

  struct Drill {
    std::string id;
    MomentKind kind = MomentKind::mark;
    std::string title{};
    double moved_start = 0;  ///< seconds from the scenario's takeover
    bool failed_last = false;
    std::vector<Day> days{};

    /// To the day of that date, if there is one.
    void add(const Day& more);
  };

  /// All that is kept about this drill as one record, also from under its older ids. Empty for a
  /// drill that has never been practised.
  std::optional<Drill> of(const DrillId& id) const;
  /// Replaces all that is kept about the drill by this record.
  void put(const DrillId& id, Drill drill);

  // These go by the ids as they are stored.
  void add(const Progress& more);
  /// Whether it has all the attempts of the other, as a copy has that was practised on.
  bool goes_on_from(const Progress& earlier) const;
  /// For such a copy: the attempts since.
  Progress without(const Progress& earlier) const;

  std::vector<Drill> drills;
};

namespace scenario_format {

Progress parse_progress(Bytes json);

struct RescuedProgress {
  Progress progress;
  std::optional<std::string> damage{};
};
/// As much as can be read. Only a file of a later version is an Error.
RescuedProgress rescue_progress(Bytes file);

std::string to_json(const Progress& progress);

}  // namespace scenario_format
}  // namespace runback
