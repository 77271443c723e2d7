// The sentences of a review, which the command line and the app share.
#pragma once

#include <optional>
#include <string>

#include "rocket_league/review/habit_progress.hpp"
#include "rocket_league/review/review.hpp"

namespace runback::rocket_league {

/// Such as "45%" or "1.2 times".
std::string figure_text(double value, Habit::Unit unit);

/// The player's figure beside that of the others.
std::string sentence_of(const HabitReport& report);
/// Empty if the difference is clear.
std::optional<std::string> doubt_about(const HabitReport& report);
std::optional<std::string> trend_of(const HabitReport& report);
/// Whether the habit has changed in matches since its practice began.
std::string change_of(const HabitProgress& progress);
/// With the date of the newest match, so that each review has its own.
std::string workout_title(const Review& review);

/// "easy", "medium" or "hard". Empty for a drill without a proof.
std::optional<std::string_view> difficulty_of(const WorkoutDrill& drill);
/// Such as "6 matches (4 Ranked Doubles, 2 Ranked Duel)".
std::string coverage_of(const Review& review);

}  // namespace runback::rocket_league
