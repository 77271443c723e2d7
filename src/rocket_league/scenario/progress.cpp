#include "rocket_league/scenario/progress.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace runback {
namespace {

std::string last_date_of(const Progress::Drill& drill) {
  return drill.days.empty() ? "" : std::ranges::max(drill.days, {}, &Progress::Day::date).date;
}

/// An edited count must not overflow.
int bounded_sum(int a, int b) {
  constexpr std::int64_t most = 1'000'000'000;
  return static_cast<int>(std::clamp(std::int64_t{a} + b, -most, most));
}

/// Adds the other record's attempts. The one that was practised last says how the drill stands.
void merge(Progress::Drill& whole, Progress::Drill other) {
  if (last_date_of(other) >= last_date_of(whole)) std::swap(other, whole);
  for (const Progress::Day& day : other.days) whole.add(day);
}

}  // namespace

void Progress::Drill::add(const Day& more) {
  auto day = std::ranges::find(days, more.date, &Day::date);
  if (day == days.end()) {
    const auto is_later = [&](const Day& other) { return other.date > more.date; };
    day = days.insert(std::ranges::find_if(days, is_later), {more.date});
  }
  day->attempts = bounded_sum(day->attempts, more.attempts);
  day->successes = bounded_sum(day->successes, more.successes);
}

std::optional<Progress::Drill> Progress::of(const DrillId& id) const {
  std::optional<Drill> whole;
  for (const Drill& stored : drills) {
    if (!id.is_named_by(stored.id)) continue;
    if (!whole) whole = Drill{};
    merge(*whole, stored);
    whole->id = id.text;
  }
  return whole;
}

void Progress::put(const DrillId& id, Drill drill) {
  const auto is_about_it = [&](const Drill& stored) { return id.is_named_by(stored.id); };
  const auto place = std::ranges::find_if(drills, is_about_it) - drills.begin();
  std::erase_if(drills, is_about_it);
  drill.id = id.text;
  drills.insert(drills.begin() + place, std::move(drill));
}

void Progress::add(const Progress& more) {
  for (const Drill& drill : more.drills) {
    const auto same = std::ranges::find(drills, drill.id, &Drill::id);
    same != drills.end() ? merge(*same, drill) : drills.push_back(drill);
  }
}

Progress Progress::without(const Progress& earlier) const {
  Progress taken = earlier;
  for (Drill& drill : taken.drills) {
    for (Day& day : drill.days) day = {day.date, -day.attempts, -day.successes};
  }
  taken.add(*this);
  for (Drill& drill : taken.drills)
    std::erase_if(drill.days,
                  [](const Day& day) { return day.attempts == 0 && day.successes == 0; });
  return taken;
}

bool Progress::goes_on_from(const Progress& earlier) const {
  return std::ranges::all_of(without(earlier).drills, [](const Drill& drill) {
    return std::ranges::all_of(drill.days, &Day::is_possible);
  });
}

}  // namespace runback
