#include "rocket_league/motion/bodies.hpp"

#include <algorithm>
#include <cstring>
#include <optional>
#include <vector>

#include "core/dispatch.hpp"
#include "rocket_league/game/geometry.hpp"
#include "rocket_league/game/interpolation.hpp"

namespace runback::rocket_league {
namespace {

/// From a body's record up to its next. A body stands where it spawned until its first record, and
/// is not blended towards that.
class Gap {
 public:
  /// `next` is the index of the record that ends it, if there is one.
  Gap(const Match& match, const Track& track, std::size_t next, Gaps gaps)
      : timeline_(match.timeline),
        kind_(track.kind),
        from_frame_(next > 0 ? track.records[next - 1].frame : track.frames.first),
        from_(next > 0 ? body_of(match.records.state(track.records[next - 1])) : track.spawn) {
    if (next == 0 || next == track.records.size() || gaps == Gaps::from_past) return;
    const Record end = track.records[next];
    duration_ = seconds_until(end.frame);
    if (duration_ < Timeline::shortest_jump || end.frame < timeline_.next_jump(from_frame_))
      to_ = body_of(match.records.state(end));
  }

  RigidBody at(int frame) const {
    const float elapsed = seconds_until(frame);
    return to_ ? interpolate(from_, *to_, duration_, elapsed, kind_)
               : extrapolate(from_, elapsed, kind_);
  }

  /// Whether this frame has the state of the one before, as while a body rests and gets no records.
  bool repeats_on(int frame) const {
    const bool is_held = !to_ || (duration_ > longest_curve && seconds_until(frame) < duration_);
    return is_held && is_resting(from_) && seconds_until(frame - 1) > 0;
  }

 private:
  float seconds_until(int frame) const {
    return timeline_.time(frame) - timeline_.time(from_frame_);
  }

  const Timeline& timeline_;
  BodyKind kind_;
  int from_frame_;
  RigidBody from_;
  std::optional<RigidBody> to_;
  float duration_ = 0;
};

/// Where the values of the first frame go.
struct Places {
  Movement* movements = nullptr;
  std::uint8_t* touches_ground = nullptr;
};

/// Writes the rows of some frames of one track, going from record to record.
template <bool FindsGround>
class RowFiller {
 public:
  RowFiller(const Match& match, const Track& track, FrameRange frames, Gaps gaps, Places rows)
      : match_(match), track_(track), frames_(frames), gaps_(gaps), rows_(rows) {}

  RUNBACK_INLINE void fill() const {
    const std::span<const Record> own = track_.records;
    std::size_t next = track_.records_before(frames_.first + 1);
    int frame = frames_.first;
    if (next == 0 && !own.empty()) frame = fill_gap({frame, own[0].frame}, next++);

    End from = next > 0 ? end_at(own[next - 1]) : End{};
    for (; next < own.size() && frame < frames_.end; ++next) {
      constexpr std::size_t look_ahead = 12;
      match_.records.prefetch_state(own[std::min(next + look_ahead, own.size() - 1)]);
      const End to = end_at(own[next]);
      const FrameRange frames{frame, std::min(own[next].frame, frames_.end)};
      if (is_plain(from, to)) [[likely]] {
        fill_curve(frames, from, to);
      } else {
        fill_gap(frames, next);
      }
      frame = frames.end;
      from = to;
    }
    fill_gap({frame, frames_.end}, own.size());
  }

 private:
  struct End {
    MovementLanes movement;
    float time;
    bool touches_ground;
  };

  RUNBACK_INLINE End end_at(Record record) const {
    const BodyRecords& records = match_.records;
    return {records.movement(record), match_.timeline.time(record.frame),
            FindsGround && touches_ground(body_of(records.state(record)), match_.arena)};
  }

  /// Nothing sudden happens in most gaps, so no orientation is needed in them.
  RUNBACK_INLINE bool is_plain(const End& from, const End& to) const {
    const float duration = to.time - from.time;
    return gaps_ == Gaps::from_both_sides && from.touches_ground == to.touches_ground &&
           duration > 0 && duration < Timeline::shortest_jump &&
           is_smooth(from.movement, to.movement, duration, track_.kind);
  }

  /// A gap's length is too random to branch on. So rows are written four at a time, and those
  /// beyond its end are overwritten by the next gap.
  RUNBACK_INLINE void fill_curve(FrameRange frames, const End& from, const End& to) const {
    const float duration = to.time - from.time;
    const MovementCurve curve(from.movement, to.movement, duration);
    const Float4 floor = floor_between(from.movement.location, to.movement.location, track_.kind);
    const auto put = [&](int frame, float share) {
      const MovementLanes now = curve.at(four_times(share));
      store_movement(rows_.movements[frame - frames_.first],
                     {greater(now.location, floor), now.velocity});
    };
    const auto put_ground = [&](int frame, std::size_t count) {
      if constexpr (FindsGround)
        std::memset(rows_.touches_ground + (frame - frames_.first), from.touches_ground ? 1 : 0,
                    count);
    };

    const float* const times = match_.timeline.times.data();
    int frame = frames.first;
    for (; frame + 1 < frames.end && frame + 4 <= frames_.end; frame += 4) {
      const Float4 shares =
          (Float4{times[frame], times[frame + 1], times[frame + 2], times[frame + 3]} - from.time) /
          duration;
      for (int lane = 0; lane < 4; ++lane) put(frame + lane, shares[lane]);
      put_ground(frame, 4);
    }
    for (; frame < frames.end; ++frame) {
      put(frame, (times[frame] - from.time) / duration);
      put_ground(frame, 1);
    }
  }

  /// Returns the frame after the last that it has filled.
  RUNBACK_NOINLINE int fill_gap(FrameRange frames, std::size_t next) const {
    frames = overlap(frames, frames_);
    const Gap gap(match_, track_, next, gaps_);
    Movement movement;
    bool is_grounded = false;
    for (int frame = frames.first; frame < frames.end; ++frame) {
      if (frame == frames.first || !gap.repeats_on(frame)) {
        const RigidBody body = gap.at(frame);
        movement = body;
        is_grounded = FindsGround && touches_ground(body, match_.arena);
      }
      rows_.movements[frame - frames_.first] = movement;
      if constexpr (FindsGround) rows_.touches_ground[frame - frames_.first] = is_grounded ? 1 : 0;
    }
    return frames.end;
  }

  const Match& match_;
  const Track& track_;
  FrameRange frames_;
  Gaps gaps_;
  Places rows_;
};

template <bool FindsGround>
void fill_rows(const Match& match, const Track& track, FrameRange frames, Gaps gaps, Places rows) {
  run_hot_loop([&] { RowFiller<FindsGround>(match, track, frames, gaps, rows).fill(); });
}

MovementTable movements_of(const Match& match, const auto& tracks, FrameRange frames, Gaps gaps) {
  std::vector<FrameRange> own_frames;
  own_frames.reserve(tracks.size());
  for (const Track& track : tracks) own_frames.push_back(overlap(track.frames, frames));

  MovementTable table;
  add_rows(table, own_frames);
  for (const Track& track : tracks) {
    const FrameRange own = own_frames[track.index];
    if (own.size() > 0)
      fill_rows<false>(match, track, own, gaps, {&table.movements[table.row(track, own.first)]});
  }
  return table;
}

// An attached ball normally gets no records: it is wherever its car takes it.
void attach(const Match& match, const Carry& carry, FrameRange frames, Gaps gaps,
            MovementTable& balls) {
  const BallTrack& ball = match.ball_tracks[carry.ball];
  for (int frame = frames.first; frame < frames.end; ++frame) {
    if (ball.has_record(frame)) continue;
    balls.movements[balls.row(ball, frame)] =
        carry.ball_on(body_at(match, match.car_tracks[carry.car], frame, gaps));
  }
}

}  // namespace

void add_rows(MovementTable& table, std::span<const FrameRange> frames) {
  std::ptrdiff_t rows = 0;
  table.frame_offsets.reserve(frames.size());
  for (const FrameRange own : frames) {
    table.frame_offsets.push_back(rows - own.first);
    rows += own.size();
  }
  table.movements = Rows<Movement>(static_cast<std::size_t>(rows));
}

Rows<std::uint8_t> fill_car_rows(MovementTable& table, const Match& match, const CarTrack& car,
                                 FrameRange frames, Gaps gaps) {
  Rows<std::uint8_t> touches_ground(static_cast<std::size_t>(frames.size()));
  fill_rows<true>(match, car, frames, gaps,
                  {&table.movements[table.row(car, frames.first)], touches_ground.data()});
  return touches_ground;
}

MovementTable ball_states(const Match& match, FrameRange frames, Gaps gaps) {
  MovementTable balls = movements_of(match, match.ball_tracks, frames, gaps);
  for (const Carry& carry : match.carries)
    attach(match, carry, overlap(carry.frames, frames), gaps, balls);
  return balls;
}

MovementTable car_movements(const Match& match, FrameRange frames) {
  return movements_of(match, match.car_tracks, frames, Gaps::from_both_sides);
}

RigidBody body_at(const Match& match, const Track& track, int frame, Gaps gaps) {
  return Gap(match, track, track.records_before(frame + 1), gaps).at(frame);
}

}  // namespace runback::rocket_league
