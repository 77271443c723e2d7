// Each habit in practice, beside the same habit in matches. docs/practice.md explains it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "rocket_league/review/comparison.hpp"
#include "rocket_league/review/match_notes.hpp"
#include "rocket_league/scenario/progress.hpp"

namespace runback::rocket_league {

struct HabitProgress {
  Habit::Index index{};
  std::string first_day{};  ///< of practice
  std::int64_t attempts = 0;
  std::int64_t successes = 0;
  Change in_matches{};

  const Habit& habit() const { return habits[index]; }
};

/// For each habit that has been practised. The matches are reviewable, and the newest is first.
std::vector<HabitProgress> progress_by_habit(const Progress& progress,
                                             const std::vector<const MatchNotes*>& matches);

}  // namespace runback::rocket_league
