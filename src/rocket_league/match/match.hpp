// A decoded match, as columns. docs/match.md says where each value comes from.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rocket_league/game/rules.hpp"
#include "runback/error.hpp"
#include "runback/marks.hpp"
#include "runback/motion.hpp"
#include "runback/play.hpp"

namespace runback::rocket_league {

struct Timeline {
  static constexpr float shortest_jump = 0.5F;

  std::vector<float> times;
  std::vector<Scoreboard> boards;            ///< one for each change
  std::vector<std::uint32_t> board_indexes;  ///< one for each frame
  /// Frames that could not be decoded. They have no bodies, and their times are spread evenly.
  std::vector<FrameRange> missing;

  int size() const { return static_cast<int>(times.size()); }
  float time(int frame) const { return times[static_cast<std::size_t>(frame)]; }
  const Scoreboard& board(int frame) const {
    return boards[board_indexes[static_cast<std::size_t>(frame)]];
  }

  /// Whether unrecorded time, usually a goal replay, lies between this frame and the one before.
  bool jumps_at(int frame) const {
    return frame > 0 && time(frame) - time(frame - 1) >= shortest_jump;
  }
  bool is_missing(int frame) const;
  /// Whether the scene changes on this frame: after a time jump or missing frames, or as a kickoff
  /// is set up.
  bool starts_scene(int frame) const {
    if (frame == 0 || jumps_at(frame)) return true;
    if (!missing.empty() && is_missing(frame) != is_missing(frame - 1)) return true;
    return board(frame).phase == Phase::countdown && board(frame - 1).phase != Phase::countdown;
  }
  /// Whether a next frame follows without a jump in time.
  bool continues_after(int frame) const { return frame + 1 < size() && !jumps_at(frame + 1); }
  /// The nearest frame that exists. A match's last goal is often one past the end.
  int clamp(int frame) const;
};

/// One ball or car from its spawn to its end, with one row of its table for each frame.
struct Track {
  FrameRange frames;
  std::size_t first_row = 0;

  std::size_t row(int frame) const {
    return first_row + static_cast<std::size_t>(frame - frames.first);
  }
};

struct BallTrack : Track {
  float radius = 0;
};

struct CarTrack : Track {
  PlayerId player = 0;
  int team = 0;
};

struct BodyTable {
  std::vector<RigidBody> bodies;
  std::vector<std::uint8_t> recorded;  ///< 1 if the row is the replay's own, 0 if it is filled
  std::vector<Rotator> own_rotators;   ///< only in old replays, which record these

  Rotator rotator(std::size_t row) const {
    return recorded[row] != 0 && !own_rotators.empty() ? own_rotators[row]
                                                       : to_rotator(bodies[row].rotation);
  }
};

/// A ball that rides on a car, held by spikes or in Gridiron.
struct Carry {
  FrameRange frames;
  std::size_t ball_track = 0;
  PlayerId player = 0;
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

struct Pad {
  Vec3 location{0};
  std::optional<bool> big;
  bool estimated = true;  ///< placed by the cars that took it, and not by the standard layout
  std::vector<FrameRange> away;
};

struct PlayerRecord {
  std::string account;  ///< the same in all of a human's matches; empty if there is none
  int score = 0, goals = 0, assists = 0, saves = 0, shots = 0;
};

/// What a body's state between two records is estimated from.
enum class Gaps : bool { from_both_sides, from_past };

struct Match {
  Gaps gaps = Gaps::from_both_sides;
  ReplayLabel label;
  std::string guid;
  std::string_view mode;
  std::vector<std::string_view> mutators;
  std::array<int, 2> final_score{};
  std::vector<Mark> marks;  ///< with the header's estimates; clip/moments.hpp has the last word
  Warnings warnings;

  std::vector<Player> players;        ///< everyone who drove, indexed by id
  std::vector<PlayerRecord> records;  ///< likewise
  std::optional<PlayerId> recorder;
  bool recorder_is_guess = false;

  Timeline timeline;

  std::vector<BallTrack> ball_tracks;  ///< of balls that exist together, the match's own is first
  BodyTable balls;
  std::vector<Carry> carries;

  std::vector<CarTrack> car_tracks;  ///< by player, then by time; a player's never overlap
  BodyTable cars;
  std::vector<Inputs> inputs;
  std::vector<AirState> air;
  std::vector<float> boost;  ///< 0 to 100; empty if the replay is too old to record it

  std::vector<Pad> pads;
  std::vector<Goal> goals;
  std::vector<Event> events;  ///< by frame

  const Player& player(PlayerId id) const { return players[static_cast<std::size_t>(id)]; }
  std::optional<float> boost_in(std::size_t row) const {
    return boost.empty() ? std::nullopt : std::optional(boost[row]);
  }
  /// The goal's own frame, or the last one of its play if the recording has moved on by then.
  int frame_showing(const Goal& goal) const;
  /// Null if the player has no car on this frame, or there is no ball.
  const CarTrack* car_of(PlayerId id, int frame) const;
  const BallTrack* ball_at(int frame) const;
};

}  // namespace runback::rocket_league
