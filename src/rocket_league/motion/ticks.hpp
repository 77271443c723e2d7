// On which physics tick each record held. docs/match.md explains the method.
#pragma once

#include <vector>

#include "rocket_league/motion/record_series.hpp"

namespace runback::rocket_league {

/// It fits the ticks of fixed blocks of frames as they are needed. So a few seconds cost little,
/// and a record's tick does not depend on what was asked for.
class Ticks {
 public:
  Ticks(const Match& match, Gaps gaps);

  /// With its ticks, which rise by at least one for each frame. The frames must lie in one scene.
  RecordSeries series_of(const Track& track, FrameRange frames);

 private:
  void fit_block(int block);
  void fit_part(FrameRange own, FrameRange seen);
  void keep_in_order(RecordSeries& series) const;

  const Match& match_;
  Gaps gaps_;
  std::vector<bool> is_fitted_;  // by block
  Rows<int> ticks_;              // by the record's place
};

}  // namespace runback::rocket_league
