// A state for every ball and car on every frame: the record where there is one, an estimate where
// there is none.

#include <algorithm>
#include <ranges>
#include <utility>
#include <vector>

#include "core/intrinsics.hpp"
#include "motion/geometry.hpp"
#include "motion/interpolation.hpp"
#include "rocket_league/match/passes.hpp"

namespace runback::rocket_league {
namespace {

/// Writes the rows of one life as its records arrive.
class RowFiller {
 public:
  RowFiller() = default;
  RowFiller(const Life& life, BodyTable& table, const Journal::Body& body)
      : life_(life),
        table_(&table),
        kind_(body.is_ball ? BodyKind::ball : BodyKind::car),
        last_frame_(life.frames.first) {
    // Until its first record, a body stands where it spawned.
    at(last_frame_) = body.spawn;
  }

  bool covers(int frame) const { return life_.frames.contains(frame); }

  void record(int frame, const RigidBody& state, const Timeline& timeline, int last_jump) {
    if (has_record_ && last_jump <= last_frame_) {
      const RigidBody& from = at(last_frame_);
      const float start = timeline.time(last_frame_);
      const float duration = timeline.time(frame) - start;
      for (int gap = last_frame_ + 1; gap < frame; ++gap) {
        interpolate(from, state, duration, timeline.time(gap) - start, kind_, at(gap));
      }
    } else {
      coast_until(frame, timeline);
    }
    at(frame) = state;
    // More tables are written at once than the hardware follows.
    prefetch(&at(frame), 8 * sizeof state);
    prefetch(&at(frame), 9 * sizeof state);
    table_->recorded[life_.row(frame)] = 1;
    last_frame_ = frame;
    has_record_ = true;
  }

  void record_rotator(int frame, Rotator rotator) {
    table_->own_rotators[life_.row(frame)] = rotator;
  }

  void finish(const Timeline& timeline) { coast_until(life_.frames.end, timeline); }

 private:
  RigidBody& at(int frame) { return table_->bodies[life_.row(frame)]; }

  void coast_until(int end, const Timeline& timeline) {
    for (int gap = last_frame_ + 1; gap < end; ++gap) {
      at(gap) = extrapolate(at(last_frame_), timeline.time(gap) - timeline.time(last_frame_));
    }
  }

  Life life_;
  BodyTable* table_ = nullptr;
  BodyKind kind_ = BodyKind::car;
  int last_frame_ = 0;
  bool has_record_ = false;
};

void make_room(BodyTable& table, const auto& lives, bool with_rotators) {
  const std::size_t rows = lives.empty() ? 0 : lives.back().row(lives.back().frames.end);
  // Every body is overwritten, so those of an earlier match need no clearing.
  if (rows > table.bodies.capacity()) table.bodies = std::vector<RigidBody>();
  table.bodies.resize(rows);
  table.recorded.assign(rows, 0);
  table.own_rotators.resize(with_rotators ? rows : 0);
}

/// The frames on which a weld holds: until the car's next one, or the end of the car or the ball.
FrameRange frames_of(const Journal::Weld& weld, int next_weld, const Life& car, const Life& ball) {
  return {std::max({weld.frame, car.frames.first, ball.frames.first}),
          std::min({next_weld, car.frames.end, ball.frames.end})};
}

}  // namespace

void fill_bodies(const Journal& journal, const Cast& cast, Match& match) {
  const bool with_rotators = !journal.rotators.empty();
  make_room(match.balls, match.ball_lives, with_rotators);
  make_room(match.cars, match.car_lives, with_rotators);

  std::vector<RowFiller> fillers(journal.bodies.size());
  for (std::size_t i = 0; i < fillers.size(); ++i) {
    const Journal::Body& body = journal.bodies[i];
    if (const Journal::Index life = cast.life_of_body[i]; life != Cast::none) {
      fillers[i] = body.is_ball ? RowFiller(match.ball_lives[life], match.balls, body)
                                : RowFiller(match.car_lives[life], match.cars, body);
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

  for (std::size_t i = 0; i < journal.records.size(); ++i) {
    const auto& [frame, body, state] = journal.records[i];
    RowFiller& filler = fillers[body];
    if (!filler.covers(frame)) continue;
    filler.record(frame, state, timeline, last_jump[static_cast<std::size_t>(frame)]);
    if (with_rotators) filler.record_rotator(frame, journal.rotators[i]);
  }
  for (RowFiller& filler : fillers) filler.finish(timeline);
}

// An attached ball normally gets no records: it is wherever its car takes it.
void attach_balls(const Journal& journal, const Cast& cast, Match& match) {
  std::vector<int> next_weld(journal.bodies.size(), Journal::forever);  // by car or ball
  for (const Journal::Weld& weld : std::views::reverse(journal.welds)) {
    int end = std::exchange(next_weld[weld.car], weld.frame);
    const Journal::Index car_life = cast.life(weld.car);
    const Journal::Index ball_life = cast.life(weld.ball);
    if (car_life == Cast::none || ball_life == Cast::none) continue;
    end = std::min(end, std::exchange(next_weld[weld.ball], weld.frame));

    const CarLife& car = match.car_lives[car_life];
    const BallLife& ball = match.ball_lives[ball_life];
    const FrameRange frames = frames_of(weld, end, car, ball);
    if (frames.size() <= 0) continue;
    match.carries.push_back({frames, ball_life, car.player});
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
