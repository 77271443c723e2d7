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
  float tick = 0;     ///< the moment in physics ticks; the nearest whole one for a frame's own
  int next_tick = 0;  ///< in which the next sample would lie
};

/// None lies in time that was not recorded.
std::vector<Sample> samples_of(const Match& match, const Sampling& sampling);

/// For each frame, the number of the last episode that has begun, from 0.
std::vector<int> episodes_by_frame(const Timeline& timeline);

}  // namespace runback::rocket_league
