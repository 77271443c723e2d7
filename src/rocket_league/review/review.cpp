#include "rocket_league/review/review.hpp"

#include <algorithm>
#include <map>

#include "core/format.hpp"
#include "rocket_league/review/workout_choice.hpp"

namespace runback::rocket_league {
namespace {

/// Figures that are closer than this share of the greater are level, unless the gap is clear.
constexpr double least_gap = 0.1;

double gap_of(const HabitReport& report) {
  const auto [own, others, certainty] = report.with_others;
  return own == others ? 0 : (own - others) / std::max(own, others);
}

float harm_of(const NotedMoment& moment) {
  return -moment.found().impact.value_or(0);
}

std::vector<NotedMoment> plays_showing(Habit::Index habit,
                                       const std::vector<const MatchNotes*>& matches) {
  std::vector<NotedMoment> plays;
  for (const MatchNotes* match : matches) {
    for (NotedMoment moment{match}; moment.index < match->findings.moments.size(); ++moment.index) {
      if (!shows(moment.found(), habit)) continue;
      if (plays.empty() || !plays.back().is_same_play_as(moment)) {
        plays.push_back(moment);
      } else if (harm_of(moment) > harm_of(plays.back())) {
        plays.back() = moment;
      }
    }
  }
  std::ranges::stable_sort(plays, std::greater(), harm_of);
  return plays;
}

std::optional<HabitReport> report_on(Habit::Index habit,
                                     const std::vector<const MatchNotes*>& matches) {
  std::vector<LobbyFigures> figures;
  double seconds = 0;
  for (const MatchNotes* match : matches) {
    if (!match->figures) continue;
    figures.push_back(match->figures->by_habit[habit]);
    seconds += match->figures->seconds;
  }
  const std::optional<Comparison> with_others = compare_with_others(figures, habits[habit].unit);
  if (!with_others) return std::nullopt;
  HabitReport report{.index = habit,
                     .with_others = *with_others,
                     .trend = compare_with_earlier(figures, habits[habit].unit),
                     .plays = plays_showing(habit, matches)};
  double harm = 0;
  for (const NotedMoment& play : report.plays) harm += std::max(harm_of(play), 0.0F);
  report.cost = std::max(gap_of(report), 0.0) * harm * five_minutes / std::max(seconds, 1.0);
  return report;
}

}  // namespace

std::vector<const MatchNotes*> reviewable(std::vector<const MatchNotes*> matches, Whose whose,
                                          Warnings& warnings) {
  const auto note_left_out = [&](std::size_t count, std::string_view why) {
    if (count > 0) warnings.push_back(formatted("left out {} {}", counted(count, "replay"), why));
  };
  std::erase_if(matches, [](auto* match) { return !match->player || match->findings.error; });
  note_left_out(remove_copies(matches, [](auto* match) -> auto& { return match->recording; }),
                "of a match that is saved twice");
  if (whose == Whose::commonest_player && !matches.empty()) {
    std::map<std::string, int> counts;
    for (const MatchNotes* match : matches) ++counts[match->account];
    const MatchNotes* usual =
        std::ranges::max(matches, {}, [&](auto* match) { return counts[match->account]; });
    note_left_out(
        std::erase_if(matches, [&](auto* match) { return match->account != usual->account; }),
        formatted("that \"{}\" did not record", usual->player.value_or("")));
  }
  note_left_out(std::erase_if(matches, [](auto* match) { return !match->figures; }),
                "of another game than plain Soccar, in which runback cannot tell what a play cost");
  return matches;
}

std::map<std::string, int> count_by_playlist(const std::vector<const MatchNotes*>& matches) {
  std::map<std::string, int> counts;
  for (const MatchNotes* match : matches) ++counts[match->playlist];
  return counts;
}

Review review_of(std::vector<const MatchNotes*> matches) {
  Review review{.matches = std::move(matches)};
  if (review.matches.empty()) return review;
  review.player = review.matches.front()->player;
  for (std::size_t habit = 0; habit < habits.size(); ++habit) {
    std::optional<HabitReport> report = report_on(static_cast<Habit::Index>(habit), review.matches);
    if (!report) continue;
    const double gap = gap_of(*report);
    if (std::abs(gap) < least_gap && report->with_others.certainty != Certainty::clear) {
      review.level.push_back(std::move(*report));
    } else {
      (gap > 0 ? review.habits : review.strengths).push_back(std::move(*report));
    }
  }
  std::ranges::stable_sort(review.habits, std::greater(), &HabitReport::cost);
  std::ranges::stable_sort(review.strengths, std::greater(), [](const HabitReport& report) {
    return std::pair(report.with_others.certainty, -gap_of(report));
  });
  review.workout = choose_workout(review);
  return review;
}

}  // namespace runback::rocket_league
