#include "rocket_league/clip/summary.hpp"

#include <cmath>

#include "rocket_league/clip/moments.hpp"

namespace runback::rocket_league {

Summary summarise(const Match& match) {
  const std::vector<float>& times = match.timeline.times;
  const double seconds = times.empty() ? 0 : double{times.back()} - times.front();
  return {.label = match.label,
          .guid = match.guid,
          .mode = std::string(match.mode),
          .mutators = {match.mutators.begin(), match.mutators.end()},
          .frames = match.timeline.size(),
          .seconds = std::round(seconds * 100) / 100,
          .score = match.final_score,
          .players = match.players,
          .recorder = match.recorder,
          .goals = match.goals,
          .marks = resolve_marks(match),
          .missing = match.timeline.missing,
          .warnings = match.warnings};
}

}  // namespace runback::rocket_league
