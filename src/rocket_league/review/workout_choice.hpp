// Which of a review's plays make today's workout.
#pragma once

#include <vector>

#include "rocket_league/review/review.hpp"

namespace runback::rocket_league {

/// Twelve drills if the matches have that many, taking the habits in turn. No two are of one play.
std::vector<WorkoutDrill> choose_workout(const Review& review);

}  // namespace runback::rocket_league
