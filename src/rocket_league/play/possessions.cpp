#include <algorithm>

#include "rocket_league/play/play.hpp"

namespace runback::rocket_league {
namespace {

/// `next` is the touch after the possession's last, if there is one in this play.
Possession::End how_it_ended(const Touch& last, const Touch* next, const std::vector<Shot>& shots) {
  if (last.outcome == Touch::goal) return Possession::goal;
  if (last.outcome == Touch::conceded) return Possession::conceded;
  if (next == nullptr) return Possession::end;
  if (std::ranges::binary_search(shots, last.frame, {},
                                 [](auto& shot) { return shot.touch.frame; }))
    return Possession::shot;
  return next->contested ? Possession::challenge : Possession::lost;
}

}  // namespace

std::vector<Possession> possessions_in(const Play& play, const std::vector<Shot>& shots) {
  std::vector<Possession> possessions;
  const std::vector<Touch>& touches = play.touches;
  for (std::size_t first = 0, i = 0; i < touches.size(); ++i) {
    const Touch& touch = touches[i];
    const bool has_next = i + 1 < touches.size() && touches[i + 1].frame < touch.episode_end;
    const Touch* next = has_next ? &touches[i + 1] : nullptr;
    if (!touch.contested) {
      if (touch.outcome == Touch::kept && next != nullptr && !next->contested) continue;
      const int end =
          next != nullptr ? next->frame : std::min(touch.episode_end, play.states.frames.end);
      possessions.push_back({{touches[first].frame, end},
                             touch.team,
                             static_cast<int>(i + 1 - first),
                             how_it_ended(touch, next, shots)});
    }
    first = i + 1;
  }
  return possessions;
}

}  // namespace runback::rocket_league
