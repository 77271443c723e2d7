// The moments at which tables and arrays look at a match.
#pragma once

#include <optional>
#include <vector>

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
};

/// None lies in time that was not recorded.
std::vector<Sample> samples_of(const Match& match, const Sampling& sampling);

/// Between frames it is estimated as the match's gaps were.
RigidBody body_at(const Match& match, const CarLife& car, const Sample& sample);
RigidBody body_at(const Match& match, const BallLife& ball, const Sample& sample);

}  // namespace runback::rocket_league
