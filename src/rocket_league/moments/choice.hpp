// From what a user names (a mark, a goal, a frame, a time on the clock) to a moment of the match.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "rocket_league/match/match.hpp"
#include "runback/replay.hpp"

namespace runback::rocket_league {

/// The match's marks, with their kinds and times decided from the frames.
std::vector<Mark> resolve_marks(const Match& match);
std::vector<Moment> marked_moments(const Match& match);

// Each throws an Error that says what there is to choose from. Marks and goals count from 1.
Moment moment_of_mark(const Match& match, int number);
Moment moment_of_goal(const Match& match, int number);

struct ClockTime {
  int seconds = 0;
  bool overtime = false;

  /// "4:07", or "+0:12" in overtime.
  static std::optional<ClockTime> parse(std::string_view text);
};

std::string to_string(ClockTime clock);

/// The first frame of play on which the clock shows this time.
Moment moment_at(const Match& match, ClockTime clock);

struct GoalChoice {
  bool all = false;
  std::vector<int> numbers{};
};

/// At most one of these. Without any, the marks decide.
struct MomentChoice {
  std::optional<int> mark{};
  std::optional<GoalChoice> goals{};
  std::optional<int> frame{};
  std::optional<ClockTime> clock{};

  bool follows_marks() const { return !mark && !goals && !frame && !clock; }
};

std::vector<Moment> chosen_moments(const Match& match, const MomentChoice& choice);

}  // namespace runback::rocket_league
