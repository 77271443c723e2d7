#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/bytes.hpp"

namespace runback::rocket_league::wire {

/// Marks are named by their frames. Removals come first.
struct Edits {
  std::vector<int> added_marks;
  std::vector<int> removed_marks;
  bool clear_marks = false;
  std::optional<std::string> name;
};

/// The same replay in all else. Refuses a damaged one, as new checksums would hide the damage.
Buffer edited(Bytes file, const Edits& edits);

}  // namespace runback::rocket_league::wire
