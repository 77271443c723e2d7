#pragma once

#include <utility>

#include "core/bytes.hpp"
#include "rocket_league/match/journal.hpp"
#include "rocket_league/match/match.hpp"

namespace runback::rocket_league {

/// Turns replays into matches. Keep one for many files: it reuses its memory.
class Tracker {
 public:
  /// Verifies both checksums, and warns if one is wrong. The result does not refer to `file`, and
  /// lasts until the next call.
  const Match& track(Bytes file, Gaps gaps = Gaps::from_both_sides) &;
  void track(Bytes file, Gaps gaps = {}) && = delete;
  /// Likewise, but the caller keeps the match. Its memory is reused only if it is given back.
  Match take(Bytes file, Gaps gaps = Gaps::from_both_sides);
  void give_back(Match match) { match_ = std::move(match); }

 private:
  Journal journal_;
  Match match_;
};

}  // namespace runback::rocket_league
