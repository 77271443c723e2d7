// The moments at which tables and arrays look at a match.
#pragma once

#include <concepts>
#include <optional>
#include <vector>

#include "rocket_league/game/interpolation.hpp"
#include "rocket_league/match/match.hpp"

namespace runback::rocket_league {

struct Sampling {
  std::optional<double> fps{};  ///< without it, the replay's own frames
  bool live_only = false;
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

/// Between frames it is estimated as the match's gaps were.
template <std::derived_from<Track> AnyTrack>
RUNBACK_INLINE BodyLanes body_at(const BodyTable& table, const AnyTrack& track,
                                 const Sample& sample) {
  const RigidBody* const row = &table.bodies[track.row(sample.frame)];
  if (sample.elapsed == 0) return lanes_of(*row);
  if (sample.stretch == 0 || sample.frame + 1 == track.frames.end) [[unlikely]]
    return lanes_of(extrapolate(*row, sample.elapsed));
  constexpr BodyKind kind = std::same_as<AnyTrack, CarTrack> ? BodyKind::car : BodyKind::ball;
  return Stretch(row[0], row[1], sample.stretch, kind).at(sample.elapsed);
}

}  // namespace runback::rocket_league
