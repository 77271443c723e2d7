#include "rocket_league/analysis/samples.hpp"

#include <cmath>

#include "core/format.hpp"
#include "core/limits.hpp"
#include "motion/interpolation.hpp"

namespace runback::rocket_league {
namespace {

void add_grid_samples(const Timeline& timeline, int frame, double fps,
                      std::vector<Sample>& samples) {
  const auto time_of = [&](int other) { return double{timeline.time(other)} - timeline.time(0); };
  const double start = time_of(frame);
  const double end = timeline.continues_after(frame) ? time_of(frame + 1) : start + 1e-9;
  const auto first_from = [&](double time) {
    return static_cast<std::int64_t>(std::ceil(time * fps));
  };
  for (std::int64_t index = first_from(start); index < first_from(end); ++index) {
    const double time = static_cast<double>(index) / fps;
    samples.push_back(
        {frame, static_cast<float>(time), static_cast<float>(std::max(0.0, time - start))});
  }
  if (samples.size() > limits::samples) {
    fail("at {} a second there are more than the limit of {} samples", fps, limits::samples);
  }
}

RigidBody between_frames(const Match& match, const BodyTable& table, const Life& life,
                         const Sample& sample, BodyKind kind) {
  const RigidBody& from = table.bodies[life.row(sample.frame)];
  const int next = sample.frame + 1;
  if (sample.elapsed == 0) return from;
  if (match.gaps == Gaps::from_past || !life.frames.contains(next) ||
      match.timeline.starts_scene(next)) {
    return extrapolate(from, sample.elapsed);
  }
  const float duration = match.timeline.time(next) - match.timeline.time(sample.frame);
  return interpolate(from, table.bodies[life.row(next)], duration, sample.elapsed, kind);
}

}  // namespace

std::vector<Sample> samples_of(const Match& match, const Sampling& sampling) {
  const bool is_valid = !sampling.fps || (*sampling.fps > 0 && *sampling.fps <= limits::fps);
  if (!is_valid) fail("fps must be above 0 and at most {}", limits::fps);
  const Timeline& timeline = match.timeline;
  std::vector<Sample> samples;
  for (int frame = 0; frame < timeline.size(); ++frame) {
    if (sampling.live_only && timeline.board(frame).phase != Phase::play) continue;
    if (sampling.fps) {
      add_grid_samples(timeline, frame, *sampling.fps, samples);
    } else {
      samples.push_back({frame, timeline.time(frame) - timeline.time(0)});
    }
  }
  return samples;
}

RigidBody body_at(const Match& match, const CarLife& car, const Sample& sample) {
  return between_frames(match, match.cars, car, sample, BodyKind::car);
}

RigidBody body_at(const Match& match, const BallLife& ball, const Sample& sample) {
  return between_frames(match, match.balls, ball, sample, BodyKind::ball);
}

}  // namespace runback::rocket_league
