#include "rocket_league/analysis/samples.hpp"

#include <cmath>

#include "core/format.hpp"
#include "core/limits.hpp"

namespace runback::rocket_league {
namespace {

void add_grid_samples(const Match& match, int frame, double fps, std::vector<Sample>& samples) {
  const Timeline& timeline = match.timeline;
  const auto time_of = [&](int other) { return double{timeline.time(other)} - timeline.time(0); };
  const double start = time_of(frame);
  const double end = timeline.continues_after(frame) ? time_of(frame + 1) : start + 1e-9;
  const auto tick_of = [&](std::int64_t index) {
    return static_cast<double>(index) * ticks_per_second / fps;
  };
  const auto first_from = [&](double time) {
    return static_cast<std::int64_t>(std::ceil(time * fps));
  };
  for (std::int64_t index = first_from(start), stop = first_from(end); index < stop; ++index) {
    const double time = static_cast<double>(index) / fps;
    samples.push_back(
        {frame, static_cast<float>(time), static_cast<float>(std::max(0.0, time - start)),
         static_cast<float>(tick_of(index)), static_cast<int>(std::min(tick_of(index + 1), 2e9))});
  }
  if (samples.size() > limits::samples) {
    fail("at {} a second there are more than the limit of {} samples", fps, limits::samples);
  }
}

}  // namespace

std::vector<Sample> samples_of(const Match& match, const Sampling& sampling) {
  const bool is_valid = !sampling.fps || (*sampling.fps > 0 && *sampling.fps <= limits::fps);
  if (!is_valid) fail("fps must be above 0 and at most {}", limits::fps);
  const Timeline& timeline = match.timeline;
  std::vector<Sample> samples;
  samples.reserve(timeline.times.size());
  for (int frame = 0; frame < timeline.size(); ++frame) {
    if (sampling.live_only && timeline.board(frame).phase != Phase::play) continue;
    if (sampling.fps) {
      add_grid_samples(match, frame, *sampling.fps, samples);
    } else {
      const int tick = timeline.nearest_tick(frame);
      samples.push_back(
          {frame, timeline.time(frame) - timeline.time(0), 0, static_cast<float>(tick),
           timeline.continues_after(frame) ? timeline.nearest_tick(frame + 1) : tick + 1});
    }
  }
  return samples;
}

std::vector<int> episodes_by_frame(const Timeline& timeline) {
  std::vector<int> episodes;
  episodes.reserve(timeline.times.size());
  for (int frame = 0, last = -1; frame < timeline.size(); ++frame) {
    if (timeline.starts_episode(frame)) ++last;
    episodes.push_back(last);
  }
  return episodes;
}

}  // namespace runback::rocket_league
