// What is computed from a match on request, for a range of frames. The result on a frame does not
// depend on the range that was asked for. It takes each record to hold at its frame's time, which
// is quick, and exact enough for statistics and touches; motion.hpp is exact to the tick.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/rows.hpp"
#include "rocket_league/game/geometry.hpp"
#include "rocket_league/match/match.hpp"

namespace runback::rocket_league {

/// What a body's state between two records is estimated from.
enum class Gaps : bool { from_both_sides, from_past };

/// One row for each ball, or for each car, on each frame: the record where there is one, and an
/// estimate where there is none. Orientation and spin would cost more than the rest and are seldom
/// needed, so they are left to body_at().
struct MovementTable {
  Rows<Movement> movements;
  std::vector<std::ptrdiff_t> frame_offsets;  ///< by track: what to add to a frame to get its row

  /// The frame must lie in the track, and in the range that was asked for.
  std::size_t row(const Track& track, int frame) const {
    return static_cast<std::size_t>(frame_offsets[track.index] + frame);
  }
  const Movement& at(const Track& track, int frame) const { return movements[row(track, frame)]; }
};

struct Inputs {
  static constexpr std::uint8_t neutral = 128;

  std::uint8_t raw_throttle = neutral;
  std::uint8_t raw_steer = neutral;
  bool handbrake = false;
  bool boosting = false;

  /// From -1 to 1, by raw value.
  static constexpr auto axis = [] {
    std::array<float, 256> values{-1};
    for (std::size_t raw = 1; raw < values.size(); ++raw)
      values[raw] = (static_cast<float>(raw) - neutral) / 127;
    return values;
  }();

  float throttle() const { return axis[raw_throttle]; }
  float steer() const { return axis[raw_steer]; }
};

struct AirState {
  float jump_time = 0;  ///< the frame time of the take-off, while `jumped`
  /// The direction of the last flip, in hundredths.
  std::int8_t flip_forward = 0;
  std::int8_t flip_right = 0;
  bool on_ground : 1 = false;  ///< estimated; walls and the ceiling count
  bool jumping : 1 = false;
  bool flipping : 1 = false;
  // What the car has used since it left the ground.
  bool jumped : 1 = false;
  bool double_jumped : 1 = false;
  bool flipped : 1 = false;
  bool has_flip : 1 = true;
};

/// Beside each car's movement, what its driver and its parts do.
struct CarTable : MovementTable {
  Rows<Inputs> inputs;
  Rows<AirState> air;
  Rows<float> boost;  ///< 0 to 100; empty if the replay does not record it

  std::optional<float> boost_in(std::size_t row) const {
    return boost.empty() ? std::nullopt : std::optional(boost[row]);
  }
};

MovementTable ball_states(const Match& match, FrameRange frames, Gaps gaps = Gaps::from_both_sides);
CarTable car_states(const Match& match, FrameRange frames, Gaps gaps = Gaps::from_both_sides);
/// The frame must lie in the track. It does not know that a ball is carried.
RigidBody body_at(const Match& match, const Track& track, int frame,
                  Gaps gaps = Gaps::from_both_sides);

struct States {
  States(const Match& match, FrameRange range, Gaps gaps = Gaps::from_both_sides)
      : frames(range),
        balls(ball_states(match, range, gaps)),
        cars(car_states(match, range, gaps)) {}
  explicit States(const Match& match, Gaps gaps = Gaps::from_both_sides)
      : States(match, match.timeline.all(), gaps) {}

  /// The tables reach this many frames further to both sides.
  static States with_margin(const Match& match, FrameRange range, int margin) {
    States states(match, overlap({range.first - margin, range.end + margin}, match.timeline.all()));
    states.frames = range;
    return states;
  }

  FrameRange frames;
  FrameRange covered = frames;  ///< by the tables
  MovementTable balls;
  CarTable cars;
};

/// The recorded events and the estimated touches of these frames, by frame.
std::vector<Event> events_in(const Match& match, const States& states);

}  // namespace runback::rocket_league
