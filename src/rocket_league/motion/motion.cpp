#include "rocket_league/motion/motion.hpp"

#include <algorithm>

namespace runback::rocket_league {

Motion::Motion(const Match& match, FrameRange frames, Gaps gaps)
    : match_(match),
      gaps_(gaps),
      frames_{frames.first - margin, frames.end + margin},
      ticks_(match, gaps),
      balls_(match.ball_tracks.size()),
      cars_(match.car_tracks.size()),
      estimators_(match.car_tracks.size()) {}

void Motion::enter_scene(int frame) {
  scene_ = match_.timeline.scene_around(frame, frames_);
  for (auto& estimator : estimators_) estimator.reset();
  for (auto& car : cars_) car.reset();
  for (auto& ball : balls_) ball.reset();
}

Path& Motion::add_path(const Track& track) {
  auto& path = (track.kind == BodyKind::car ? cars_ : balls_)[track.index];
  // A gap between two records can be longer than the margin.
  FrameRange frames = scene_;
  const std::size_t before = track.records_before(frames_.first + margin + 1);
  const std::size_t after = track.records_before(frames_.end - margin - 1);
  if (before > 0) frames.first = std::min(frames.first, track.records[before - 1].frame);
  if (after < track.records.size())
    frames.end = std::max(frames.end, track.records[after].frame + 1);
  if (frames != scene_) frames = match_.timeline.scene_around(scene_.first, frames);
  path = std::make_unique<Path>(match_, track,
                                ticks_.series_of(track, overlap(track.frames, frames)), gaps_);
  return *path;
}

// An attached ball normally gets no records: it is wherever its car takes it.
BodyLanes Motion::ball_or_carried(const Track& ball, int frame, float tick) {
  const Carry* carry = match_.carry_of(ball, frame);
  Path& own = path_of(ball, frame);
  if (carry == nullptr || own.record_at(tick)) return own.at(frame, tick);
  return lanes_of(
      carry->ball_on(body_of(path_of(match_.car_tracks[carry->car], frame).at(frame, tick))));
}

TimedBody Motion::body_at(const Track& track, int frame, float tick) {
  const RigidBody body = body_of(lanes_at(track, frame, tick));
  const std::optional<Record> record = path_of(track, frame).record_at(tick);
  const bool has_own_rotator = record && match_.records.has_rotators();
  return {body, has_own_rotator ? match_.records.rotator(*record) : to_rotator(body.rotation),
          static_cast<int>(tick), record.has_value()};
}

TimedBody Motion::body_on(const Track& track, int frame) {
  return body_at(track, frame, static_cast<float>(path_of(track, frame).tick_of_frame(frame)));
}

ControlEstimator& Motion::estimator_of(const CarTrack& car, int frame) {
  const Path& path = path_of(car, frame);
  std::unique_ptr<ControlEstimator>& estimator = estimators_[car.index];
  if (!estimator) estimator = std::make_unique<ControlEstimator>(match_, car, path);
  return *estimator;
}

Controls Motion::next_controls(const CarTrack& car, int frame, int first_tick, int end_tick) {
  return estimator_of(car, frame).next_row(first_tick, end_tick);
}

Controls Motion::controls_on(const CarTrack& car, int frame) {
  Path& path = path_of(car, frame);
  ControlEstimator& estimator = estimator_of(car, frame);
  const FrameRange frames = path.series().frames;
  const auto row_of = [&](int own) {
    const int first = path.tick_of_frame(own);
    return estimator.next_row(first,
                              frames.contains(own + 1) ? path.tick_of_frame(own + 1) : first + 1);
  };
  // What a row shows of the jump button depends on the rows just before it.
  constexpr int lead_in = 16;
  if (!estimator.has_row_until(path.tick_of_frame(frame))) {
    for (int earlier = std::max(frames.first, frame - lead_in); earlier < frame; ++earlier)
      row_of(earlier);
  }
  return row_of(frame);
}

TimedAir Motion::air_at(const CarTrack& car, int frame, int tick, const CarTable& cars,
                        FrameRange frames) {
  const MovesAt moves = estimator_of(car, frame).moves_at(frame, tick);
  const FrameRange known = overlap(car.frames, frames);
  TimedAir air{cars.air[cars.row(car, std::clamp(moves.frame, known.first, known.end - 1))]};
  const auto seconds_since = [&](const Press& press) {
    return static_cast<float>(tick - press.tick) * tick_seconds;
  };
  // An earlier press is not seen from every range of frames.
  const auto is_recent = [&](const Press* press) {
    constexpr int records_before_press = 10;
    return press != nullptr && frame - press->frame <= margin - records_before_press;
  };
  if (air.jumped) {
    air.seconds_since_jump = is_recent(moves.jump)
                                 ? seconds_since(*moves.jump)
                                 : std::max(0.0F, match_.timeline.time(frame) - air.jump_time);
    if (is_recent(moves.jump)) air.jumping = tick <= moves.jump->release;
  }
  if (air.flipped && is_recent(moves.flip)) air.seconds_since_flip = seconds_since(*moves.flip);
  return air;
}

}  // namespace runback::rocket_league
