#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rocket_league/drills/entries.hpp"
#include "rocket_league/scenario/progress.hpp"

namespace runback::practice {

/// Whether a drill from one map plays the same on the other. Most maps differ only in their look.
bool is_same_field(std::string_view map, std::string_view other);

/// The order in which a list of drills is practised. Each comes back until it has succeeded, or has
/// failed three times.
class Workout {
 public:
  /// Drills on the same field stay together. Of those, the ones that failed last time come first,
  /// and the order is otherwise kept, or shuffled with the seed.
  Workout(std::vector<Entry> entries, const Progress& progress,
          std::optional<std::uint32_t> shuffle_seed);

  /// Null at the end.
  const Entry* current() const { return queue_.empty() ? nullptr : &queue_.front().entry; }
  void note(bool success);
  void skip();

  /// One line while it lasts, and then the summary.
  std::vector<std::string> status() const;

 private:
  struct Turn {
    Entry entry;
    int attempts = 0;
    bool succeeded = false;
  };

  std::deque<Turn> queue_;
  std::vector<Turn> done_;
};

}  // namespace runback::practice
