// The moments at which tables and arrays look at a match.
#pragma once

#include <optional>
#include <vector>

#include "rocket_league/game/interpolation.hpp"
#include "rocket_league/match/states.hpp"

namespace runback::rocket_league {

struct Sampling {
  std::optional<double> fps{};  ///< without it, the replay's own frames
  bool live_only = false;
  Gaps gaps = Gaps::from_both_sides;
};

struct Sample {
  int frame = 0;      ///< the last one at or before the moment
  float time = 0;     ///< since the first frame
  float elapsed = 0;  ///< since `frame`
  /// From `frame` to the next, if bodies are to be blended towards that; else 0.
  float stretch = 0;
};

/// None lies in time that was not recorded.
std::vector<Sample> samples_of(const Match& match, const Sampling& sampling);

/// For each frame, the number of the last episode that has begun, from 0.
std::vector<int> episodes_by_frame(const Timeline& timeline);

/// Between frames it is estimated as the table's gaps were.
RUNBACK_INLINE BodyLanes body_at(const BodyTable& table, const Track& track, const Sample& sample) {
  const RigidBody* const row = &table.bodies[table.row(track, sample.frame)];
  if (sample.elapsed == 0) return lanes_of(*row);
  if (sample.stretch == 0 || sample.frame + 1 == track.frames.end) [[unlikely]]
    return lanes_of(extrapolate(*row, sample.elapsed, track.kind));
  return Stretch(lanes_of(row[0]), lanes_of(row[1]), sample.stretch, track.kind).at(sample.elapsed);
}

}  // namespace runback::rocket_league
