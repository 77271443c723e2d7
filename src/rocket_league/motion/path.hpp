// One ball or car through one scene, on the game's own clock.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "rocket_league/game/steps.hpp"
#include "rocket_league/motion/presses.hpp"

namespace runback::rocket_league {

/// It remembers where it was last asked, so asking in order is fastest, and threads cannot share
/// it.
class Path {
 public:
  /// The series has its ticks.
  Path(const Match& match, const Track& track, RecordSeries series, Gaps gaps);

  const RecordSeries& series() const { return series_; }
  /// A car's jumps and flips, unless it is followed from the past alone.
  const std::vector<Press>& presses() const { return presses_; }

  /// `frame` is the last one up to the tick: from the past alone, later ones are not used.
  RUNBACK_INLINE BodyLanes at(int frame, float tick) {
    if (steps_ && tick > steps_from_ && tick < steps_until_) [[likely]]
      return steps_->at(tick - steps_from_);
    return seek(frame, tick);
  }

  /// The record that held on this very tick, if one did.
  std::optional<Record> record_at(float tick);
  /// The tick of the frame's record. Without one, the frame's own, but between its neighbours'.
  int tick_of_frame(int frame);

 private:
  RUNBACK_NOINLINE BodyLanes seek(int frame, float tick);
  BodyLanes state_at(int frame, float tick);
  /// Makes `passed_` the number of records for which `has_passed` holds.
  void move_on(auto has_passed);
  void move_to_tick(float tick);
  BodyLanes between(std::size_t next, float tick);
  RigidBody after(std::size_t last, float tick) const;

  const Match* match_;
  BodyKind kind_;
  Gaps gaps_;
  RecordSeries series_;
  std::vector<Press> presses_;
  RigidBody before_first_;

  std::size_t passed_ = 0;
  std::optional<Steps> steps_;
  float steps_from_ = 0;
  float steps_until_ = 0;
};

}  // namespace runback::rocket_league
