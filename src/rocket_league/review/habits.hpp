// The habits that a review looks for. docs/review.md defines them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "runback/replay.hpp"

namespace runback::rocket_league {

struct Habit {
  /// In the order of `habits`.
  enum Index : std::uint8_t {
    empty_tank,
    lost_kickoffs,
    overcommits,
    double_commits,
    lost_fifties,
    giveaways,
    whiffs,
    beaten,
    missed_shots
  };
  enum Unit : std::uint8_t { share_of_time, share_of_tries, per_five_minutes };

  std::string_view id;
  std::string_view area;
  Unit unit;
  std::string_view as_weakness;
  std::string_view as_strength;
  std::string_view sentence;  ///< with a place for the figure
  std::string_view advice;
};

inline constexpr auto habits = std::to_array<Habit>({
    {"empty-tank", "boost", Habit::share_of_time, "Running out of boost", "Keeping boost",
     "Your tank is empty for {} of the time",
     "Drive back over the small pads, and let go of boost once you are supersonic."},
    {"lost-kickoffs", "kickoffs", Habit::share_of_tries, "Losing kickoffs", "Kickoffs",
     "You lose {} of your kickoffs",
     "Meet the middle of the ball from the side of your own goal, and flip into it."},
    {"overcommits", "positioning", Habit::per_five_minutes, "Overcommitting",
     "Patience as last defender",
     "As the last defender you go in and are passed {} in five minutes",
     "When nobody is behind you, stay between the ball and your goal unless you are clearly "
     "first."},
    {"double-commits", "positioning", Habit::per_five_minutes, "Double-committing",
     "Leaving teammates their ball", "You go for a teammate's ball {} in five minutes",
     "When a teammate is nearer to the ball, wait for where it will go next."},
    {"lost-fifties", "challenges", Habit::share_of_tries, "Losing 50-50s", "50-50s",
     "You lose {} of your 50-50s",
     "Come from the side of your own goal, and block the ball with the middle of your car."},
    {"giveaways", "challenges", Habit::share_of_tries, "Giving the ball away", "Keeping the ball",
     "You hand the opponents a chance with {} of your touches",
     "Look where the opponents wait. Take a soft touch, or play to a corner."},
    {"whiffs", "challenges", Habit::per_five_minutes, "Whiffing", "Hitting the ball",
     "You go for the ball and miss it {} in five minutes",
     "Slow down to line up, and jump once you have read the bounce."},
    {"beaten", "air", Habit::per_five_minutes, "Being beaten to the ball", "Choosing your jumps",
     "An opponent beats your jump to the ball and attacks {} in five minutes",
     "If an opponent is up already, stay down and cover where they can hit it."},
    {"missed-shots", "shooting", Habit::share_of_tries, "Not finishing", "Finishing",
     "You do not score with {} of your shots",
     "Look for the keeper before you shoot, and aim for the side that they have left."},
});

/// The habit that is counted by moments of this kind and result, if any is.
std::optional<Habit::Index> habit_counting(MomentKind kind, std::optional<Result> result);

/// Whether the moment is an example of the habit.
bool shows(const Found& found, Habit::Index habit);

/// Whether drills of this kind train the habit, however the recorded play turned out.
bool is_practised_by(Habit::Index habit, MomentKind kind);

}  // namespace runback::rocket_league
