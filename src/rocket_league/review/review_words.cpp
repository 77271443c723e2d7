#include "rocket_league/review/review_words.hpp"

#include <algorithm>
#include <map>

#include "core/format.hpp"
#include "rocket_league/wire/marks.hpp"

namespace runback::rocket_league {

std::string figure_text(double value, Habit::Unit unit) {
  if (unit == Habit::per_five_minutes) return formatted("{:.1f} times", value);
  return value < 0.095 && value > 0 ? formatted("{:.1f}%", value * 100)
                                    : formatted("{:.0f}%", value * 100);
}

namespace {

constexpr const char* could_be_chance = "The difference could be chance.";

std::string clause_of(const Habit& habit, double figure) {
  std::string clause(habit.sentence);
  return clause.replace(clause.find("{}"), 2, figure_text(figure, habit.unit));
}

}  // namespace

std::string sentence_of(const HabitReport& report) {
  const Habit& habit = report.habit();
  return formatted("{}, against {} for the others in your lobbies.",
                   clause_of(habit, report.with_others.first),
                   figure_text(report.with_others.second, habit.unit));
}

std::optional<std::string> doubt_about(const HabitReport& report) {
  if (report.with_others.certainty == Certainty::clear) return std::nullopt;
  if (report.with_others.certainty == Certainty::chance) return could_be_chance;
  return formatted("Too few matches to tell it from chance: that takes {} with such plays.",
                   fewest_matches);
}

std::optional<std::string> trend_of(const HabitReport& report) {
  if (!report.trend) return std::nullopt;
  const auto [newer, older, certainty] = *report.trend;
  std::string_view verdict = "No clear trend";
  if (certainty == Certainty::clear) verdict = newer < older ? "Getting better" : "Getting worse";
  return formatted("{}: {} in the older half of these matches, and {} in the newer.", verdict,
                   figure_text(older, report.habit().unit),
                   figure_text(newer, report.habit().unit));
}

std::string change_of(const HabitProgress& progress) {
  const Habit& habit = progress.habit();
  const auto& [before, after, certainty] = progress.in_matches;
  std::string figures;
  if (before.figure && after.figure) {
    figures = formatted("{} now, against {} before. ", clause_of(habit, *after.figure),
                        figure_text(*before.figure, habit.unit));
    if (certainty == Certainty::chance) return figures + could_be_chance;
    if (certainty == Certainty::clear)
      return figures + (after.figure < before.figure ? "That is better." : "That is worse.");
  } else if (const auto figure = after.figure ? after.figure : before.figure) {
    figures = clause_of(habit, *figure) + ". ";
  }
  return formatted("{}Too few {} matches to tell a change: that takes {} with such plays.", figures,
                   after.matches < fewest_matches ? "later" : "earlier", fewest_matches);
}

std::optional<std::string_view> difficulty_of(const WorkoutDrill& drill) {
  if (!drill.difficulty) return std::nullopt;
  if (*drill.difficulty < 1.0F / 3) return "easy";
  return *drill.difficulty < 2.0F / 3 ? "medium" : "hard";
}

std::string workout_title(const Review& review) {
  if (review.matches.empty()) return "Workout";
  const MatchNotes& newest = *review.matches.front();
  const bool is_one_playlist = count_by_playlist(review.matches).size() == 1;
  return formatted("{} for {}, {}", is_one_playlist ? newest.playlist + " workout" : "Workout",
                   review.player.value_or(""), readable_date(newest.findings.label));
}

std::string coverage_of(const Review& review) {
  const std::map<std::string, int> counts = count_by_playlist(review.matches);
  const std::size_t count = review.matches.size();
  const std::string matches = formatted("{} {}", count, count == 1 ? "match" : "matches");
  if (counts.size() == 1) return formatted("{} of {}", matches, counts.begin()->first);
  std::vector<std::string> parts;
  parts.reserve(counts.size());
  for (const auto& [playlist, its_count] : counts)
    parts.push_back(formatted("{} {}", its_count, playlist));
  return formatted("{} ({})", matches, joined(parts, ", "));
}

}  // namespace runback::rocket_league
