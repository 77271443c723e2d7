#include "rocket_league/review/workout_choice.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace runback::rocket_league {
namespace {

constexpr std::size_t drills = 12;
constexpr std::size_t fewest_drills = 10;
constexpr std::size_t main_habits = 3;
/// So that one habit cannot be the whole workout.
constexpr int most_rounds = 4;
constexpr float least_distance = 1'000;

/// Each round takes the costliest play of each habit that is unlike those taken, or else any that
/// is not taken: kickoffs all look alike, though the opponents play each their own way.
void take_in_turn(std::span<const HabitReport> reports, const PlayTest& is_unfair,
                  std::size_t wanted, std::vector<WorkoutDrill>& workout) {
  const auto is_free = [&](const NotedMoment& play) {
    return std::ranges::none_of(
               workout,
               [&](const WorkoutDrill& drill) { return play.is_same_play_as(drill.moment); }) &&
           !(is_unfair && is_unfair(play));
  };
  const auto is_unlike = [&](const NotedMoment& play) {
    return is_free(play) && std::ranges::none_of(workout, [&](const WorkoutDrill& drill) {
             return likeness_of(play.situation(), drill.moment.situation()).distance <
                    least_distance;
           });
  };
  for (int round = 0; round < most_rounds; ++round) {
    for (const HabitReport& report : reports) {
      if (workout.size() >= wanted) return;
      auto play = std::ranges::find_if(report.plays, is_unlike);
      if (play == report.plays.end()) play = std::ranges::find_if(report.plays, is_free);
      if (play != report.plays.end()) workout.push_back({*play, report.index});
    }
  }
}

}  // namespace

std::vector<WorkoutDrill> choose_workout(const Review& review, const PlayTest& is_unfair) {
  const std::span<const HabitReport> worse = review.habits;
  const std::size_t main = std::min(worse.size(), main_habits);
  std::vector<WorkoutDrill> workout;
  take_in_turn(worse.first(main), is_unfair, drills, workout);
  // The later ones only fill it up.
  for (const auto reports :
       {worse.subspan(main), std::span(review.level), std::span(review.strengths)})
    take_in_turn(reports, is_unfair, drills, workout);
  // More of one habit is better than a short workout.
  for (std::size_t before = 0; std::exchange(before, workout.size()) < workout.size();) {
    for (const auto reports : {worse, std::span(review.level), std::span(review.strengths)})
      take_in_turn(reports, is_unfair, fewest_drills, workout);
  }
  return workout;
}

}  // namespace runback::rocket_league
