// One body's records in a row, with their physics ticks.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "rocket_league/motion/states.hpp"

namespace runback::rocket_league {

/// The frames lie within one scene.
struct RecordSeries {
  RecordSeries(const Match& match, const Track& track, FrameRange range);

  FrameRange frames;
  std::span<const Record> records;
  Rows<RigidBody> bodies;  ///< by record
  std::vector<int> ticks;  ///< likewise, once they are known
};

}  // namespace runback::rocket_league
