// Which of a review's plays make today's workout.
#pragma once

#include <functional>
#include <vector>

#include "rocket_league/review/review.hpp"

namespace runback::rocket_league {

using PlayTest = std::function<bool(const NotedMoment&)>;

/// Twelve drills if the matches have that many, taking the habits in turn. No two are of one play.
std::vector<WorkoutDrill> choose_workout(const Review& review, const PlayTest& is_unfair = {});

}  // namespace runback::rocket_league
