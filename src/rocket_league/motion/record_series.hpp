// One body's records in a row, and the physics ticks that fit them best.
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

/// Other evidence of the tick on which a record held.
struct TickHint {
  std::size_t record = 0;
  float tick = 0;
};

/// The hints are in the order of the records.
void fit_ticks(RecordSeries& series, const Match& match, Gaps gaps,
               std::span<const TickHint> hints = {});

}  // namespace runback::rocket_league
