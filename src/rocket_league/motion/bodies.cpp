#include "rocket_league/motion/bodies.hpp"

#include <algorithm>
#include <vector>

#include "core/dispatch.hpp"
#include "rocket_league/game/geometry.hpp"
#include "rocket_league/game/interpolation.hpp"

namespace runback::rocket_league {
namespace {

/// Writes the rows of some frames of one track, going from record to record.
class RowFiller {
 public:
  /// Where the rows of the first frame go. `recorded` may be null.
  struct Places {
    RigidBody* bodies = nullptr;
    std::uint8_t* recorded = nullptr;
  };

  RowFiller(const Match& match, const Track& track, FrameRange frames, Gaps gaps, Places rows)
      : match_(match), track_(track), frames_(frames), gaps_(gaps), rows_(rows) {}

  RUNBACK_INLINE void fill() const {
    const BodyRecords& records = match_.records;
    const std::span<const Record> own = track_.records;
    const std::size_t earlier = track_.records_before(frames_.first + 1);

    // A body stands where it spawned until its first record, and is not blended towards that.
    BodyLanes last = lanes_of(track_.spawn);
    int from_frame = track_.frames.first;
    int blends_until = 0;
    for (std::size_t next = earlier > 0 ? earlier - 1 : 0; next < own.size(); ++next) {
      constexpr std::size_t look_ahead = 8;
      records.prefetch_state(own[std::min(next + look_ahead, own.size() - 1)]);
      const int frame = own[next].frame;
      const BodyLanes state = records.state(own[next]);
      if (frame < blends_until) [[likely]] {
        if (frame > from_frame + 1) blend(last, from_frame, state, frame);
      } else {
        coast(body_of(last), from_frame, frame, blends_until == 0);
        blends_until = gaps_ == Gaps::from_past ? frame + 1 : match_.timeline.next_jump(frame);
      }
      if (frame >= frames_.end) return;
      if (frame >= frames_.first) put_record(own[next], state);
      last = state;
      from_frame = frame;
    }
    coast(body_of(last), from_frame, frames_.end, blends_until == 0);
  }

 private:
  RUNBACK_INLINE void put_record(Record record, const BodyLanes& state) const {
    const int row = record.frame - frames_.first;
    store_body(rows_.bodies + row, state);
    if (rows_.recorded != nullptr) rows_.recorded[row] = 1;
  }

  RUNBACK_INLINE void blend(const BodyLanes& from, int from_frame, const BodyLanes& to,
                            int to_frame) const {
    const float* const times = match_.timeline.times.data();
    const Stretch stretch(from, to, times[to_frame] - times[from_frame], track_.kind);
    const FrameRange between = overlap({from_frame + 1, to_frame}, frames_);
    for (int frame = between.first; frame < between.end; ++frame) {
      store_body(rows_.bodies + (frame - frames_.first),
                 stretch.at(times[frame] - times[from_frame]));
    }
  }

  RUNBACK_NOINLINE void coast(const RigidBody& from, int from_frame, int end, bool is_spawn) const {
    const Timeline& timeline = match_.timeline;
    const FrameRange after = overlap({is_spawn ? from_frame : from_frame + 1, end}, frames_);
    for (int frame = after.first; frame < after.end; ++frame) {
      rows_.bodies[frame - frames_.first] =
          extrapolate(from, timeline.time(frame) - timeline.time(from_frame), track_.kind);
    }
  }

  const Match& match_;
  const Track& track_;
  FrameRange frames_;
  Gaps gaps_;
  Places rows_;
};

BodyTable bodies_of(const Match& match, const auto& tracks, FrameRange frames, Gaps gaps) {
  std::vector<FrameRange> own_frames;
  own_frames.reserve(tracks.size());
  for (const Track& track : tracks) own_frames.push_back(overlap(track.frames, frames));
  BodyTable table;
  reserve_rows(table, own_frames);
  for (const Track& track : tracks) append_rows(table, match, track, own_frames[track.index], gaps);
  return table;
}

// An attached ball normally gets no records: it is wherever its car takes it.
void attach(const Match& match, const Carry& carry, FrameRange frames, Gaps gaps,
            BodyTable& balls) {
  std::vector<RigidBody> cars(static_cast<std::size_t>(frames.size()));
  RowFiller(match, match.car_tracks[carry.car], frames, gaps, {cars.data()}).fill();
  for (std::size_t row = balls.row(match.ball_tracks[carry.ball], frames.first);
       const RigidBody& car : cars) {
    if (balls.recorded[row] == 0) balls.bodies[row] = carry.ball_on(car);
    ++row;
  }
}

}  // namespace

void reserve_rows(BodyTable& table, std::span<const FrameRange> frames) {
  std::ptrdiff_t rows = 0;
  table.frame_offsets.reserve(frames.size());
  for (const FrameRange own : frames) {
    table.frame_offsets.push_back(rows - own.first);
    rows += own.size();
  }
  table.bodies.reserve(static_cast<std::size_t>(rows));
  table.recorded.resize(static_cast<std::size_t>(rows));
}

void append_rows(BodyTable& table, const Match& match, const Track& track, FrameRange frames,
                 Gaps gaps) {
  if (frames.size() == 0) return;
  const std::size_t first = table.bodies.size();
  table.bodies.resize(first + static_cast<std::size_t>(frames.size()));
  const RowFiller::Places rows{&table.bodies[first], &table.recorded[first]};
  run_hot_loop([&] { RowFiller(match, track, frames, gaps, rows).fill(); });
}

BodyTable ball_states(const Match& match, FrameRange frames, Gaps gaps) {
  BodyTable balls = bodies_of(match, match.ball_tracks, frames, gaps);
  for (const Carry& carry : match.carries) {
    const FrameRange carried = overlap(carry.frames, frames);
    if (carried.size() > 0) attach(match, carry, carried, gaps, balls);
  }
  return balls;
}

BodyTable car_bodies(const Match& match, FrameRange frames) {
  return bodies_of(match, match.car_tracks, frames, Gaps::from_both_sides);
}

RigidBody car_body_at(const Match& match, const CarTrack& car, int frame) {
  RigidBody body;
  RowFiller(match, car, {frame, frame + 1}, Gaps::from_both_sides, {&body}).fill();
  return body;
}

}  // namespace runback::rocket_league
