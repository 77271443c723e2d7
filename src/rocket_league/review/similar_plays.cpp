#include "rocket_league/review/similar_plays.hpp"

#include <algorithm>

namespace runback::rocket_league {

std::vector<SimilarPlay> plays_like(const NotedMoment& given,
                                    std::span<const MatchNotes* const> matches) {
  constexpr std::size_t most_plays = 10;
  constexpr float furthest = 3'000;
  std::vector<SimilarPlay> candidates;
  for (const MatchNotes* match : matches) {
    for (NotedMoment moment{match}; moment.index < match->situations.size(); ++moment.index) {
      const Likeness likeness = likeness_of(given.situation(), moment.situation());
      if (likeness.distance <= furthest && !moment.is_same_play_as(given))
        candidates.push_back({moment, likeness});
    }
  }
  std::ranges::stable_sort(candidates, {},
                           [](const SimilarPlay& play) { return play.likeness.distance; });
  std::vector<SimilarPlay> plays;
  for (const SimilarPlay& candidate : candidates) {
    const auto is_same = [&](const SimilarPlay& play) {
      return play.moment.is_same_play_as(candidate.moment);
    };
    if (plays.size() < most_plays && std::ranges::none_of(plays, is_same))
      plays.push_back(candidate);
  }
  return plays;
}

}  // namespace runback::rocket_league
