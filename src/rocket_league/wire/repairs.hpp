// Reading a stream that a game patch or damage has put beyond our tables. docs/limits.md explains.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "rocket_league/wire/segments.hpp"
#include "rocket_league/wire/values.hpp"

namespace runback::rocket_league::wire {

/// How to get past a value: as one of a known kind, if any, and then some more bits.
struct Guess {
  Kind kind = unknown_kind;
  std::uint16_t extra_bits = 0;
};

struct Repairs {
  /// Handlers get a std::monostate for these attributes, never a guessed value.
  std::map<ObjectId, Guess> guesses;
  /// Empty if nothing needs repair. Otherwise unknown classes are inferred as well.
  std::vector<Segment> segments;
  Warnings warnings;
  std::vector<std::string> table_rows;  ///< what would make the guesses known
};

/// Searches, within a bounded effort, for what lets each segment end exactly on the next keyframe.
/// Throws `failure` if that does not help.
Repairs find_repairs(const Container& container, const Error& failure);

/// Calls `attempt(repairs)` without any and, only if that throws, again with those that are found.
Repairs with_repairs(const Container& container, auto attempt) {
  try {
    attempt(Repairs{});
    return {};
  } catch (const Error& failure) {
    Repairs repairs = find_repairs(container, failure);
    attempt(repairs);
    return repairs;
  }
}

}  // namespace runback::rocket_league::wire
