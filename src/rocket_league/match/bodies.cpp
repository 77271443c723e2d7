// A state for every ball and car on every frame: the record where there is one, an estimate where
// there is none.

#include <algorithm>
#include <ranges>
#include <utility>
#include <vector>

#include "core/dispatch.hpp"
#include "core/reuse.hpp"
#include "rocket_league/game/geometry.hpp"
#include "rocket_league/game/interpolation.hpp"
#include "rocket_league/match/passes.hpp"

namespace runback::rocket_league {
namespace {

/// Writes the rows of one track as its records arrive.
class RowFiller {
 public:
  RowFiller() = default;
  RowFiller(const Track& track, BodyTable& table, const Journal::Body& body)
      : last_(&table.bodies[track.first_row]),
        is_recorded_(&table.recorded[track.first_row]),
        rotator_(table.own_rotators.empty() ? nullptr : &table.own_rotators[track.first_row]),
        first_frame_(track.frames.first),
        last_frame_(track.frames.first),
        end_frame_(track.frames.end),
        kind_(body.is_ball ? BodyKind::ball : BodyKind::car) {
    *last_ = body.spawn;  // where it stands until its first record
  }

  /// No record comes before its body's spawn.
  bool covers(int frame) const { return frame < end_frame_; }

  void record(int frame, const RigidBody& state, const float* times, int last_jump) {
    const int steps = frame - last_frame_;
    if (steps > 1) {
      const float* const time = times + last_frame_;
      if (last_jump <= last_record_) [[likely]] {
        const Stretch stretch(*last_, state, time[steps] - *time, kind_);
        for (int step = 1; step < steps; ++step)
          store_body(last_ + step, stretch.at(time[step] - *time));
      } else {
        coast_until(frame, times);
      }
    }
    last_ += steps;
    *last_ = state;
    // More tables are written at once than the hardware follows.
    prefetch(last_, 8 * sizeof state);
    prefetch(last_, 9 * sizeof state);
    last_frame_ = last_record_ = frame;
    is_recorded_[frame - first_frame_] = 1;
  }

  void record_rotator(int frame, Rotator rotator) { rotator_[frame - first_frame_] = rotator; }

  void finish(const float* times) { coast_until(end_frame_, times); }

 private:
  RUNBACK_NOINLINE void coast_until(int end, const float* times) {
    for (int frame = last_frame_ + 1; frame < end; ++frame) {
      last_[frame - last_frame_] = extrapolate(*last_, times[frame] - times[last_frame_]);
    }
  }

  RigidBody* last_ = nullptr;  // the row of last_frame_
  // The track's first rows.
  std::uint8_t* is_recorded_ = nullptr;
  Rotator* rotator_ = nullptr;
  int first_frame_ = 0;
  int last_frame_ = 0;
  int last_record_ = -1;
  int end_frame_ = 0;
  BodyKind kind_ = BodyKind::car;
};

void prepare_rows(BodyTable& table, const auto& tracks, bool with_rotators) {
  const std::size_t rows = tracks.empty() ? 0 : tracks.back().row(tracks.back().frames.end);
  resize_for_overwrite(table.bodies, rows);
  table.recorded.assign(rows, 0);
  table.own_rotators.resize(with_rotators ? rows : 0);
}

/// The frames on which a weld holds: until the car's next one, or the end of the car or the ball.
FrameRange frames_of(const Journal::Weld& weld, int next_weld, const Track& car,
                     const Track& ball) {
  return {std::max({weld.frame, car.frames.first, ball.frames.first}),
          std::min({next_weld, car.frames.end, ball.frames.end})};
}

}  // namespace

void fill_bodies(const Journal& journal, const Identities& identities, Match& match) {
  const bool with_rotators = !journal.rotators.empty();
  prepare_rows(match.balls, match.ball_tracks, with_rotators);
  prepare_rows(match.cars, match.car_tracks, with_rotators);

  std::vector<RowFiller> fillers(journal.bodies.size());
  for (std::size_t i = 0; i < fillers.size(); ++i) {
    const Journal::Body& body = journal.bodies[i];
    if (const Journal::Index track = identities.track_of_body[i]; track != Identities::none) {
      fillers[i] = body.is_ball ? RowFiller(match.ball_tracks[track], match.balls, body)
                                : RowFiller(match.car_tracks[track], match.cars, body);
    }
  }

  const Timeline& timeline = match.timeline;
  std::vector<int> last_jump(journal.times.size());
  for (int frame = 1; frame < timeline.size(); ++frame) {
    const auto i = static_cast<std::size_t>(frame);
    // From the past alone, each record is as if after a jump: nothing is blended towards it.
    last_jump[i] =
        timeline.jumps_at(frame) || match.gaps == Gaps::from_past ? frame : last_jump[i - 1];
  }

  const float* const times = timeline.times.data();
  run_hot_loop([&, fillers = fillers.data(), last_jump = last_jump.data(), times] {
    for (const auto& [frame, body, state] : journal.records) {
      RowFiller& filler = fillers[body];
      if (filler.covers(frame)) filler.record(frame, state, times, last_jump[frame]);
    }
  });
  for (std::size_t i = 0; i < journal.rotators.size(); ++i) {
    const Journal::BodyRecord& record = journal.records[i];
    RowFiller& filler = fillers[record.body];
    if (filler.covers(record.frame)) filler.record_rotator(record.frame, journal.rotators[i]);
  }
  for (RowFiller& filler : fillers) filler.finish(times);
}

// An attached ball normally gets no records: it is wherever its car takes it.
void attach_balls(const Journal& journal, const Identities& identities, Match& match) {
  std::vector<int> next_weld(journal.bodies.size(), Journal::forever);  // by car or ball
  for (const Journal::Weld& weld : std::views::reverse(journal.welds)) {
    int end = std::exchange(next_weld[weld.car], weld.frame);
    const Journal::Index car_track = identities.track(weld.car);
    const Journal::Index ball_track = identities.track(weld.ball);
    if (car_track == Identities::none || ball_track == Identities::none) continue;
    end = std::min(end, std::exchange(next_weld[weld.ball], weld.frame));

    const CarTrack& car = match.car_tracks[car_track];
    const BallTrack& ball = match.ball_tracks[ball_track];
    const FrameRange frames = frames_of(weld, end, car, ball);
    if (frames.size() <= 0) continue;
    match.carries.push_back({frames, ball_track, car.player});
    for (int frame = frames.first; frame < frames.end; ++frame) {
      if (match.balls.recorded[ball.row(frame)] != 0) continue;
      RigidBody body = match.cars.bodies[car.row(frame)];
      const Vec3 arm = body.rotation * weld.offset;
      body.location += arm;
      body.velocity += glm::cross(body.angular_velocity, arm);
      match.balls.bodies[ball.row(frame)] = body;
    }
  }
  std::ranges::reverse(match.carries);
}

}  // namespace runback::rocket_league
