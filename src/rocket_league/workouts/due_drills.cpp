#include "rocket_league/workouts/due_drills.hpp"

#include <algorithm>
#include <set>

#include "core/format.hpp"
#include "rocket_league/workouts/standing.hpp"

namespace runback::practice {

std::optional<std::string> keep_due(std::vector<Entry>& entries, const Progress& progress,
                                    std::string_view today) {
  if (entries.empty()) return std::nullopt;
  const auto standing = [&](const Entry& entry) {
    return standing_of(progress.of(entry.id).value_or(Progress::Drill{}), today);
  };
  const auto is_mastered = [&](const Entry& entry) { return standing(entry).is_mastered; };
  const auto is_waiting = [&](const Entry& entry) { return !standing(entry).is_due(); };

  if (std::ranges::all_of(entries, is_mastered)) return "All are mastered: this is extra practice";
  const std::size_t mastered = std::erase_if(entries, is_mastered);
  if (std::ranges::all_of(entries, is_waiting)) return "None is due today: this is extra practice";
  const std::size_t waiting = std::erase_if(entries, is_waiting);

  std::vector<std::string> parts;
  if (waiting > 0) parts.push_back(formatted("{} not due yet", waiting));
  if (mastered > 0) parts.push_back(formatted("{} mastered", mastered));
  if (parts.empty()) return std::nullopt;
  return "Left out: " + joined(parts, ", ");
}

std::vector<Entry> practised_among(const std::vector<Entry>& entries, const Progress& progress) {
  std::vector<Entry> practised;
  std::set<std::string> taken;
  for (const Entry& entry : entries) {
    const auto past = progress.of(entry.id);
    if (past && !past->days.empty() && taken.insert(entry.id.text).second)
      practised.push_back(entry);
  }
  return practised;
}

}  // namespace runback::practice
