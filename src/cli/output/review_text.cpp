#include "cli/output/review_text.hpp"

#include <ranges>

#include "cli/output/moment_text.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "rocket_league/review/review_words.hpp"
#include "rocket_league/wire/marks.hpp"

namespace runback::cli {
namespace {

using namespace rocket_league;

constexpr std::size_t habits_in_full = 3;
constexpr std::size_t plays_to_watch = 3;

Row cells_of(const MatchNotes& match, const Found& found) {
  return play_cells(found, match.findings.label, to_utf8(match.findings.file.filename()));
}

std::string with_doubt(const HabitReport& report) {
  const std::optional<std::string> doubt = doubt_about(report);
  return doubt ? sentence_of(report) + ' ' + *doubt : sentence_of(report);
}

std::string habit_text(const HabitReport& report, std::size_t number) {
  std::string text =
      formatted("{}. {}\n   {}\n", number, report.habit().as_weakness, with_doubt(report));
  if (number > habits_in_full) return text;
  if (const auto trend = trend_of(report)) text += formatted("   {}\n", *trend);
  text += formatted("   {}\n", report.habit().advice);
  std::vector<Row> rows;
  for (const NotedMoment& play : report.plays | std::views::take(plays_to_watch))
    rows.push_back(cells_of(*play.match, play.found()));
  return text + align_columns(std::move(rows), "     ");
}

}  // namespace

std::string review_text(const Review& review) {
  std::string text =
      printable(formatted("{}, {}", review.player.value_or(""), coverage_of(review)));
  text += "\n\nHABITS THAT COST YOU MOST\n";
  if (review.habits.empty())
    text += "In none of the habits are you behind the others in your lobbies.\n";
  for (std::size_t number = 1; const HabitReport& report : review.habits)
    text += habit_text(report, number++);

  if (!review.strengths.empty()) text += "\nWHAT YOU DO WELL\n";
  for (const HabitReport& report : review.strengths)
    text += formatted("{}\n   {}\n", report.habit().as_strength, with_doubt(report));
  if (!review.level.empty()) text += "\nLEVEL WITH THE OTHERS\n";
  for (const HabitReport& report : review.level) text += sentence_of(report) + '\n';

  const MatchNotes& newest = *review.matches.front();
  std::vector<Row> rows;
  rows.reserve(newest.deciding.size());
  for (const Found& found : newest.deciding) rows.push_back(cells_of(newest, found));
  if (!rows.empty()) text += "\nTHE PLAYS THAT DECIDED THE LATEST MATCH\n" + align_columns(rows);

  rows.clear();
  for (const WorkoutDrill& drill : review.workout) {
    Row& row = rows.emplace_back(cells_of(*drill.moment.match, drill.moment.found()));
    if (review.is_workout_final)
      row.insert(row.begin(), std::string(difficulty_of(drill).value_or("unchecked")));
  }
  if (rows.empty()) return text;
  text += review.is_workout_final ? "\nTODAY'S WORKOUT\n" : "\nCANDIDATES FOR TODAY'S WORKOUT\n";
  return text + align_columns(rows);
}

}  // namespace runback::cli
