#include "rocket_league/review/habits.hpp"

namespace runback::rocket_league {

std::optional<Habit::Index> habit_counting(MomentKind kind, std::optional<Result> result) {
  const bool is_lost = result == Result::lost;
  switch (kind) {
    case MomentKind::kickoff: return is_lost ? std::optional(Habit::lost_kickoffs) : std::nullopt;
    case MomentKind::fifty: return is_lost ? std::optional(Habit::lost_fifties) : std::nullopt;
    case MomentKind::overcommit: return Habit::overcommits;
    case MomentKind::double_commit: return Habit::double_commits;
    case MomentKind::giveaway: return Habit::giveaways;
    case MomentKind::whiff: return Habit::whiffs;
    case MomentKind::beaten: return Habit::beaten;
    default: return std::nullopt;
  }
}

bool shows(const Found& found, Habit::Index habit) {
  const MomentKind kind = found.moment.kind.value_or(MomentKind::mark);
  if (habit == Habit::empty_tank) {
    // A goal against for want of boost has a moment of its own before it.
    return kind == MomentKind::no_boost ||
           (found.cause == MomentKind::no_boost && kind != MomentKind::conceded);
  }
  if (habit == Habit::missed_shots)
    return kind == MomentKind::missed || kind == MomentKind::open_net;
  return habit_counting(kind, found.result) == habit;
}

bool is_practised_by(Habit::Index habit, MomentKind kind) {
  Found mistake{.result = Result::lost};
  mistake.moment.kind = kind;
  return shows(mistake, habit);
}

}  // namespace runback::rocket_league
