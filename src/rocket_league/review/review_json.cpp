#include "rocket_league/review/review_json.hpp"

#include <cmath>
#include <ranges>

#include "rocket_league/review/review_words.hpp"
#include "rocket_league/wire/marks.hpp"

namespace runback::rocket_league {
namespace {

constexpr std::size_t plays_to_watch = 5;

double rounded(double value) {
  return std::round(value * 10'000) / 10'000;
}

void write_trend(JsonWriter& json, const HabitReport& report) {
  if (!report.trend) return json.value(std::nullopt);
  const Comparison trend = *report.trend;
  json.object([&] {
    json.member("older", rounded(trend.second));
    json.member("newer", rounded(trend.first));
    json.member("certainty", name_of(trend.certainty));
    json.member("text", trend_of(report));
  });
}

void write_figures(JsonWriter& json, const HabitReport& report, std::string_view title) {
  json.member("id", report.habit().id);
  json.member("text", sentence_of(report));
  json.member("ours", rounded(report.with_others.first));
  json.member("others", rounded(report.with_others.second));
  json.member("count", report.plays.size());
  json.member("title", title);
  json.member("area", report.habit().area);
  json.member("certainty", name_of(report.with_others.certainty));
  json.member("doubt", doubt_about(report));
  write_trend(json.key("trend"), report);
}

void write_period(JsonWriter& json, const Period& period, Habit::Unit unit) {
  json.object([&] {
    json.member("matches", period.matches);
    json.member("text",
                period.figure ? std::optional(figure_text(*period.figure, unit)) : std::nullopt);
  });
}

}  // namespace

void write_play(JsonWriter& json, const MatchNotes& match, const Found& found,
                const FileName& file_of) {
  json.member("file", file_of(match));
  json.member("date", readable_date(match.findings.label));
  write_found(json, found);
}

void write_review(JsonWriter& json, const Review& review, const FileName& file_of) {
  const auto write_noted = [&](const NotedMoment& moment) {
    write_play(json, *moment.match, moment.found(), file_of);
  };
  json.member("player", review.player);
  json.member("matches", review.matches.size());
  json.key("habits").objects(review.habits, [&](const HabitReport& report) {
    write_figures(json, report, report.habit().as_weakness);
    json.member("cost", rounded(report.cost));
    json.member("advice", report.habit().advice);
    json.key("plays").objects(report.plays | std::views::take(plays_to_watch), write_noted);
  });
  json.key("strengths").objects(review.strengths, [&](const HabitReport& report) {
    write_figures(json, report, report.habit().as_strength);
  });
  json.key("level").objects(review.level, [&](const HabitReport& report) {
    write_figures(json, report, report.habit().as_strength);
  });
  json.key("moments").objects(review.workout, [&](const WorkoutDrill& drill) {
    write_noted(drill.moment);
    json.member("habit", habits[drill.habit].id);
    json.member("difficulty", difficulty_of(drill));
    json.member("lead_ms", drill.lead_ms);
  });
  json.member("is_workout_final", review.is_workout_final);
  json.key("deciding").array(review.matches | std::views::take(1), [&](const MatchNotes* newest) {
    for (const Found& found : newest->deciding)
      json.object([&] { write_play(json, *newest, found, file_of); });
  });
  json.key("warnings").array(review.warnings);
}

void write_habit_progress(JsonWriter& json, const HabitProgress& progress) {
  const Habit& habit = progress.habit();
  json.member("title", habit.as_weakness);
  json.member("first_day", progress.first_day);
  json.member("attempts", progress.attempts);
  json.member("successes", progress.successes);
  write_period(json.key("before"), progress.in_matches.before, habit.unit);
  write_period(json.key("after"), progress.in_matches.after, habit.unit);
  json.member("text", change_of(progress));
}

}  // namespace runback::rocket_league
