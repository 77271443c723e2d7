#include "rocket_league/workouts/workout.hpp"

#include <algorithm>
#include <map>
#include <random>
#include <utility>

#include "core/format.hpp"
#include "core/text.hpp"

namespace runback::practice {
namespace {

constexpr int most_attempts = 3;
constexpr int drills_before_return = 2;

}  // namespace

bool is_same_field(std::string_view map, std::string_view other) {
  const rocket_league::Arena* arena = rocket_league::arena_of(map);
  return arena != nullptr ? arena == rocket_league::arena_of(other)
                          : equal_ignoring_ascii_case(map, other);
}

Workout::Workout(std::vector<Entry> entries, const Progress& progress,
                 std::optional<std::uint32_t> shuffle_seed) {
  if (shuffle_seed) std::ranges::shuffle(entries, std::mt19937(*shuffle_seed));
  std::ranges::stable_partition(entries, [&](const Entry& entry) {
    const auto past = progress.of(entry.id);
    return past && past->failed_last;
  });
  for (auto first = entries.begin(); first != entries.end();) {
    const std::string map = first->map;
    first = std::stable_partition(
        first, entries.end(), [&](const Entry& entry) { return is_same_field(map, entry.map); });
  }
  for (Entry& entry : entries) queue_.push_back({std::move(entry)});
}

void Workout::note(bool success) {
  if (queue_.empty()) return;
  Turn& turn = queue_.front();
  turn.succeeded = success;
  if (++turn.attempts == most_attempts || success) return skip();
  // It comes back soon, and before the field changes.
  auto place = queue_.begin() + 1;
  while (place != queue_.end() && place - queue_.begin() <= drills_before_return &&
         is_same_field(turn.entry.map, place->entry.map)) {
    ++place;
  }
  std::rotate(queue_.begin(), queue_.begin() + 1, place);
}

void Workout::skip() {
  if (queue_.empty()) return;
  done_.push_back(std::move(queue_.front()));
  queue_.pop_front();
}

std::vector<std::string> Workout::status() const {
  if (!queue_.empty())
    return {formatted("Workout: {} of {} done", done_.size(), done_.size() + queue_.size())};
  std::map<MomentKind, std::pair<int, int>> by_kind;
  int succeeded = 0;
  int at_once = 0;
  for (const Turn& turn : done_) {
    ++by_kind[turn.entry.kind].second;
    if (!turn.succeeded) continue;
    ++by_kind[turn.entry.kind].first;
    ++succeeded;
    at_once += turn.attempts == 1 ? 1 : 0;
  }
  std::vector<std::string> lines{formatted("Workout over: {} of {} succeeded, {} at the first try",
                                           succeeded, done_.size(), at_once)};
  for (const auto& [kind, counts] : by_kind)
    lines.push_back(formatted("{}: {} of {}", name_of(kind), counts.first, counts.second));
  return lines;
}

}  // namespace runback::practice
