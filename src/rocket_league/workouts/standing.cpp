#include "rocket_league/workouts/standing.hpp"

#include <algorithm>
#include <chrono>
#include <map>
#include <optional>

#include "core/format.hpp"
#include "core/text.hpp"

namespace runback::practice {
namespace {

/// The days until a drill is due again, after so many good days. One more masters it.
constexpr auto gaps = std::to_array<int>({1, 1, 3, 7});
static_assert(gaps.size() >= levels.size(), "a drill is mastered only at the highest level");

/// Counted from 1970. Empty if the text is no date.
std::optional<int> day_number(std::string_view date) {
  if (date.size() != 10) return std::nullopt;
  const auto year = parse_number<int>(date.substr(0, 4));
  const auto month = parse_number<unsigned>(date.substr(5, 2));
  const auto day = parse_number<unsigned>(date.substr(8, 2));
  if (!year || !month || !day) return std::nullopt;
  const std::chrono::year_month_day whole{std::chrono::year(*year), std::chrono::month(*month),
                                          std::chrono::day(*day)};
  if (!whole.ok()) return std::nullopt;
  return static_cast<int>(std::chrono::sys_days(whole).time_since_epoch().count());
}

/// Each day's successes less its failures. A day after today comes from a clock that was wrong, and
/// would keep the drill away until then.
std::map<int, std::int64_t> leads_by_day(const Progress::Drill& drill, int today) {
  std::map<int, std::int64_t> leads;
  for (const Progress::Day& day : drill.days) {
    const std::optional<int> number = day_number(day.date);
    if (number && *number <= today && day.attempts > 0)
      leads[*number] += 2 * std::int64_t{day.successes} - day.attempts;
  }
  return leads;
}

}  // namespace

Standing standing_of(const Progress::Drill& drill, std::string_view today) {
  const int now = day_number(today).value_or(0);
  std::int64_t level = 0;
  std::size_t good_days = 0;
  int due = 0;
  for (const auto& [day, lead] : leads_by_day(drill, now)) {
    const std::int64_t step = std::max<std::int64_t>(lead, -1);
    level = std::clamp<std::int64_t>(level + step, 0, std::ssize(levels) - 1);
    if (lead < 0) {
      good_days = 0;
      due = day;
    } else if (day >= due) {  // to succeed sooner does not show that it has lasted
      if (lead > 0) ++good_days;
      due = day + gaps[std::min(good_days, gaps.size() - 1)];
    }
  }
  Standing standing{.level = static_cast<std::size_t>(level),
                    .is_mastered = good_days >= gaps.size(),
                    .days_to_wait = std::max(due - now, 0)};
  for (const Progress::Day& day : drill.days)
    standing.attempts += static_cast<std::uint32_t>(day.attempts);
  return standing;
}

std::string level_text(std::size_t level) {
  return formatted("Level {} of {}", level + 1, levels.size());
}

std::string text_of(const Standing& standing) {
  if (standing.is_mastered) return "Mastered";
  std::string when = formatted("in {} days", standing.days_to_wait);
  if (standing.days_to_wait < 2) when = standing.days_to_wait == 0 ? "today" : "tomorrow";
  return formatted("{}, due {}", level_text(standing.level), when);
}

}  // namespace runback::practice
