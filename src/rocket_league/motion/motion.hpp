// A match at 120 Hz: every body's state at any physics tick, and every driver's controls. It is
// computed on request, and the result on a frame does not depend on the range that was asked for,
// other than slightly within a gap of seconds between two records.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "rocket_league/motion/control_estimator.hpp"
#include "rocket_league/motion/path.hpp"
#include "rocket_league/motion/ticks.hpp"

namespace runback::rocket_league {

/// A body as a row of a table or a scenario has it.
struct TimedBody {
  RigidBody body;
  Rotator rotator;
  int tick = 0;
  bool recorded = false;  ///< the replay's own values
};

/// A car's jump state at a tick.
struct TimedAir : AirState {
  std::optional<float> seconds_since_jump;
  std::optional<float> seconds_since_flip;
};

/// It holds one scene at a time, so frames are best asked for in order. Threads cannot share it.
/// In each call, the frame must lie in the track, and be the last one up to the tick.
class Motion {
 public:
  /// Only these frames may be asked for.
  Motion(const Match& match, FrameRange frames, Gaps gaps = Gaps::from_both_sides);
  explicit Motion(const Match& match, Gaps gaps = Gaps::from_both_sides)
      : Motion(match, match.timeline.all(), gaps) {}

  RUNBACK_INLINE BodyLanes lanes_at(const Track& track, int frame, float tick) {
    if (track.kind != BodyKind::car && !match_.carries.empty()) [[unlikely]]
      return ball_or_carried(track, frame, tick);
    return path_of(track, frame).at(frame, tick);
  }
  TimedBody body_at(const Track& track, int frame, float tick);
  /// The frame's record, or else an estimate for about the frame's time.
  TimedBody body_on(const Track& track, int frame);

  /// See ControlEstimator::next_row(). These two need Gaps::from_both_sides.
  Controls next_controls(const CarTrack& car, int frame, int first_tick, int end_tick);
  /// From the tick that body_on() gives for this frame, to that of the next.
  Controls controls_on(const CarTrack& car, int frame);
  /// `cars` has the rows of `frames`, which should reach `air_margin` beyond this frame.
  TimedAir air_at(const CarTrack& car, int frame, int tick, const CarTable& cars,
                  FrameRange frames);
  static constexpr int air_margin = 24;

  RUNBACK_INLINE Path& path_of(const Track& track, int frame) {
    if (!scene_.contains(frame)) [[unlikely]]
      enter_scene(frame);
    Path* const path = (track.kind == BodyKind::car ? cars_ : balls_)[track.index].get();
    return path != nullptr ? *path : add_path(track);
  }
  ControlEstimator& estimator_of(const CarTrack& car, int frame);

 private:
  /// The frames to both sides that an estimate can depend on.
  static constexpr int margin = 48;

  RUNBACK_NOINLINE void enter_scene(int frame);
  RUNBACK_NOINLINE Path& add_path(const Track& track);
  RUNBACK_NOINLINE BodyLanes ball_or_carried(const Track& ball, int frame, float tick);

  const Match& match_;
  Gaps gaps_;
  FrameRange frames_;  // with the margin
  Ticks ticks_;
  FrameRange scene_;
  // By track, and null until they are asked for.
  std::vector<std::unique_ptr<Path>> balls_;
  std::vector<std::unique_ptr<Path>> cars_;
  std::vector<std::unique_ptr<ControlEstimator>> estimators_;
};

}  // namespace runback::rocket_league
