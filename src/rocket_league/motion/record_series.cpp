#include "rocket_league/motion/record_series.hpp"

#include <algorithm>

#include "core/dispatch.hpp"

namespace runback::rocket_league {

RecordSeries::RecordSeries(const Match& match, const Track& track, FrameRange range)
    : frames(range),
      records(track.records_in(range)),
      bodies(records.size()),
      ticks(records.size()) {
  run_hot_loop([&match, own = records, rows = bodies.data()] {
    for (std::size_t i = 0; i < own.size(); ++i) {
      constexpr std::size_t look_ahead = 8;
      match.records.prefetch_state(own[std::min(i + look_ahead, own.size() - 1)]);
      store_body(rows + i, match.records.state(own[i]));
    }
  });
}

}  // namespace runback::rocket_league
