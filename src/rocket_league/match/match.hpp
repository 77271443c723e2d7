// A decoded match. It is sparse: it holds what the replay recorded, and motion/ computes the
// rest on request. docs/match.md says where each value comes from.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "rocket_league/game/arena.hpp"
#include "rocket_league/game/balls.hpp"
#include "rocket_league/game/interpolation.hpp"
#include "rocket_league/game/modes.hpp"
#include "rocket_league/game/rules.hpp"
#include "rocket_league/match/facts.hpp"
#include "rocket_league/match/records.hpp"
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
  std::vector<int> jumps;   ///< the frames for which jumps_at() holds
  std::vector<int> breaks;  ///< those on which a scene starts or the phase changes

  int size() const { return static_cast<int>(times.size()); }
  FrameRange all() const { return {0, size()}; }
  float time(int frame) const { return times[static_cast<std::size_t>(frame)]; }
  /// The physics ticks since the first frame, which need not be a whole number.
  double ticks_until(int frame) const { return (double{time(frame)} - time(0)) * ticks_per_second; }
  int nearest_tick(int frame) const { return nearest_int(ticks_until(frame)); }
  const Scoreboard& board(int frame) const {
    return boards[board_indexes[static_cast<std::size_t>(frame)]];
  }

  /// Whether unrecorded time, usually a goal replay, lies between this frame and the one before.
  bool jumps_at(int frame) const {
    return frame > 0 && time(frame) - time(frame - 1) >= shortest_jump;
  }
  /// The last frame up to this long after the frame. With negative seconds, the first from then on.
  int frame_after(int frame, float seconds) const;
  /// The first frame after this one that time jumps to, or else size().
  int next_jump(int frame) const;
  /// The same for `breaks`.
  int next_break(int frame) const;
  bool is_missing(int frame) const;
  /// Whether the scene changes on this frame: after a time jump or missing frames, or as a kickoff
  /// is set up.
  bool starts_scene(int frame) const {
    if (frame == 0 || jumps_at(frame)) return true;
    if (!missing.empty() && is_missing(frame) != is_missing(frame - 1)) return true;
    return board(frame).phase == Phase::countdown && board(frame - 1).phase != Phase::countdown;
  }
  /// As much of the frame's scene as lies within these frames.
  FrameRange scene_around(int frame, FrameRange within) const;
  /// Whether the frame is among the first few, over which a late joiner is told how things stand.
  bool is_at_start(int frame) const { return size() > 0 && time(clamp(frame)) - time(0) < 0.5F; }
  /// Whether an episode begins: a run of play from a kickoff to a goal, or to missing frames.
  bool starts_episode(int frame) const {
    return board(frame).phase == Phase::play &&
           (starts_scene(frame) || board(frame - 1).phase != Phase::play);
  }
  /// Whether a next frame follows without a jump in time.
  bool continues_after(int frame) const { return frame + 1 < size() && !jumps_at(frame + 1); }
  /// The nearest frame that exists. A match's last goal is often one past the end.
  int clamp(int frame) const;
};

/// The frames that lie in both. Its size is never negative.
inline FrameRange overlap(FrameRange a, FrameRange b) {
  const int first = std::max(a.first, b.first);
  return {first, std::max(first, std::min(a.end, b.end))};
}

/// The order of a match's events.
inline bool comes_before(const Event& a, const Event& b) {
  return std::pair(a.frame, a.type) < std::pair(b.frame, b.type);
}

/// One ball or car from its spawn to its end.
struct Track {
  FrameRange frames;
  BodyKind kind = BodyKind::car;
  std::size_t index = 0;  ///< its place among the match's balls, or among its cars
  RigidBody spawn{};
  std::vector<Record> records{};  ///< by frame

  /// How many of its records lie before the frame.
  std::size_t records_before(int frame) const;
  std::span<const Record> records_in(FrameRange range) const;
  bool has_record(int frame) const { return records_before(frame + 1) > records_before(frame); }
};

struct BallTrack : Track {
  float radius = 0;
  const BallType* type = &standard_ball;
};

struct CarTrack : Track {
  PlayerId player = 0;
  int team = 0;
  std::vector<std::vector<Control>> controls{};  ///< by frame, for each part that sends any
  std::vector<CarSignal> signals{};              ///< by frame
};

/// A ball that rides on a car, held by spikes or in Gridiron.
struct Carry {
  FrameRange frames;
  std::size_t ball = 0;  ///< the index of its track
  std::size_t car = 0;   ///< likewise
  Vec3 offset{0};        ///< in the car's axes

  RigidBody ball_on(RigidBody carrier) const;
};

/// The ball was hit by the other team than before.
struct TeamHit {
  int frame = 0;
  std::size_t ball = 0;
  int team = 0;
};

struct Pad {
  Vec3 location{0};
  std::optional<bool> big;
  bool estimated = true;  ///< placed by the cars that took it, and not by the standard layout
  std::vector<FrameRange> away;
};

struct ScoreLine {
  int score = 0, goals = 0, assists = 0, saves = 0, shots = 0;
  std::string header_name{};  ///< which can differ from the name in the stream
  int damage = 0;             ///< to the floor, in Dropshot
};

struct BallCamChange {
  int frame = 0;
  bool is_on = false;
};

struct Match {
  ReplayLabel label;
  std::string guid;
  const Mode* mode = nullptr;
  const Arena* arena = nullptr;  ///< null if the shape of the map is not known
  std::vector<std::string_view> mutators;
  std::array<int, 2> final_score{};
  std::optional<int> winner;  ///< a team; none in a draw or an unfinished match
  bool forfeit = false;       ///< the losers gave up, whatever the score
  std::vector<Mark> marks;    ///< with the header's estimates; moments/choice.hpp has the last word
  Warnings warnings;          ///< of damage
  Facts unknown;              ///< what had to be skipped
  /// Why the goals do not add up to the score, if they do not. That is no damage.
  std::optional<std::string> score_warning;
  Warnings contradictions;  ///< facts that cannot all be true, in a file that is not damaged
  std::optional<int> playlist;

  std::vector<Player> players;                        ///< everyone who drove, indexed by id
  std::vector<ScoreLine> score_lines;                 ///< likewise
  std::vector<std::vector<BallCamChange>> ball_cams;  ///< likewise; empty for one without a camera
  std::optional<PlayerId> recorder;                   ///< whose replay it is
  RecorderBasis recorder_basis = RecorderBasis::guess;
  /// Whose game wrote the stream, as far as that shows. It notes their inputs early.
  std::optional<PlayerId> local_player;

  Timeline timeline;

  BodyRecords records;
  std::vector<BallTrack> ball_tracks;  ///< of balls that exist together, the match's own is first
  std::vector<CarTrack> car_tracks;    ///< by player, then by time; a player's never overlap
  std::vector<Carry> carries;
  std::vector<TeamHit> team_hits;
  bool records_boost = false;

  std::vector<Pad> pads;
  std::vector<Goal> goals;
  std::vector<Event> events;  ///< those that the game recorded, by frame

  const Player& player(PlayerId id) const { return players[static_cast<std::size_t>(id)]; }
  /// The warnings that are not of damage: that about the score, and the contradictions.
  Warnings remarks() const;
  /// Those of damage, and the remarks.
  Warnings all_warnings() const;
  std::array<int, 2> goal_counts() const;
  std::optional<bool> ball_cam_of(PlayerId id, int frame) const;
  /// The goal's own frame, or the last one of its play if the recording has moved on by then.
  int frame_showing(const Goal& goal) const;
  /// Null if the player has no car on this frame, or there is no ball.
  const CarTrack* car_of(PlayerId id, int frame) const;
  const BallTrack* ball_at(int frame) const;
  const Carry* carry_of(const Track& ball, int frame) const;
};

}  // namespace runback::rocket_league
