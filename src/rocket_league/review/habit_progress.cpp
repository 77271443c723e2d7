#include "rocket_league/review/habit_progress.hpp"

#include <utility>

#include "rocket_league/review/review.hpp"

namespace runback::rocket_league {
namespace {

HabitProgress practice_of(Habit::Index habit, const Progress& progress) {
  HabitProgress practice{.index = habit};
  for (const Progress::Drill& drill : progress.drills) {
    if (!is_practised_by(habit, drill.kind)) continue;
    for (const Progress::Day& day : drill.days) {
      if (day.attempts == 0) continue;
      if (practice.attempts == 0 || day.date < practice.first_day) practice.first_day = day.date;
      practice.attempts += day.attempts;
      practice.successes += day.successes;
    }
  }
  return practice;
}

/// Practice has no time of day. A match of its first day counts as earlier, since the drills are
/// likely to come from it.
Change change_since(const HabitProgress& practice, const std::vector<const MatchNotes*>& matches) {
  std::vector<LobbyFigures> later, earlier;
  for (const MatchNotes* match : matches) {
    const std::string& date = match->findings.label.date;
    if (date.empty() || !match->figures) continue;
    auto& period = date.substr(0, date.find('T')) > practice.first_day ? later : earlier;
    if (period.size() < recent_matches) period.push_back(match->figures->by_habit[practice.index]);
  }
  return change_between(earlier, later, practice.habit().unit);
}

}  // namespace

std::vector<HabitProgress> progress_by_habit(const Progress& progress,
                                             const std::vector<const MatchNotes*>& matches) {
  std::vector<HabitProgress> practised;
  for (std::size_t habit = 0; habit < habits.size(); ++habit) {
    HabitProgress practice = practice_of(static_cast<Habit::Index>(habit), progress);
    if (practice.attempts == 0) continue;
    practice.in_matches = change_since(practice, matches);
    practised.push_back(std::move(practice));
  }
  return practised;
}

}  // namespace runback::rocket_league
