// What a coach would say after several matches. docs/review.md explains it.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rocket_league/review/comparison.hpp"
#include "rocket_league/review/match_notes.hpp"

namespace runback::rocket_league {

/// How many matches a review covers unless the player chooses.
inline constexpr std::size_t recent_matches = 20;

struct HabitReport {
  Habit::Index index{};
  Comparison with_others{};
  std::optional<Comparison> trend{};
  double cost = 0;  ///< the estimated goals in five minutes, beyond what it costs the others
  std::vector<NotedMoment> plays{};  ///< that show it, the costliest first

  const Habit& habit() const { return habits[index]; }
};

struct WorkoutDrill {
  NotedMoment moment;
  Habit::Index habit{};
  /// Once it is proven: how narrow the win is, from 0 to 1, and its start if that is not the usual.
  std::optional<float> difficulty{};
  std::optional<int> lead_ms{};
};

/// It points into the notes that it was made from.
struct Review {
  std::optional<std::string> player{};
  std::vector<const MatchNotes*> matches{};  ///< the newest first
  std::vector<HabitReport> habits{};         ///< worse than the others, the costliest first
  std::vector<HabitReport> strengths{};      ///< better than the others, the surest first
  std::vector<HabitReport> level{};
  std::vector<WorkoutDrill> workout{};
  bool is_workout_final = false;  ///< until then its drills are only candidates
  Warnings warnings{};
};

enum class Whose : bool { commonest_player, as_searched };

/// The matches that can be reviewed together, in their order, with a warning for the rest.
std::vector<const MatchNotes*> reviewable(std::vector<const MatchNotes*> matches, Whose whose,
                                          Warnings& warnings);

std::map<std::string, int> count_by_playlist(const std::vector<const MatchNotes*>& matches);

/// Of reviewable matches, the newest first.
Review review_of(std::vector<const MatchNotes*> matches);

}  // namespace runback::rocket_league
