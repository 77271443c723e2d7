// "More like this": the plays that began most like a given one.
#pragma once

#include <span>
#include <vector>

#include "rocket_league/review/match_notes.hpp"

namespace runback::rocket_league {

struct SimilarPlay {
  NotedMoment moment;
  Likeness likeness;
};

/// The nearest first, each play once, and none that is too unlike.
std::vector<SimilarPlay> plays_like(const NotedMoment& given,
                                    std::span<const MatchNotes* const> matches);

}  // namespace runback::rocket_league
