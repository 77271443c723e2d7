#pragma once

#include "core/bytes.hpp"
#include "rocket_league/match/journal.hpp"
#include "rocket_league/match/match.hpp"

namespace runback::rocket_league {

/// Turns replays into matches. Keep one for many files: it reuses its memory.
class Tracker {
 public:
  explicit Tracker(Gaps gaps = Gaps::from_both_sides) : gaps_(gaps) {}

  /// Verifies both checksums, and warns if one is wrong. The result does not refer to `file`, and
  /// lasts until the next call.
  const Match& track(Bytes file) &;
  Match track(Bytes file) &&;

 private:
  Gaps gaps_;
  Journal journal_;
  Match match_;
};

}  // namespace runback::rocket_league
