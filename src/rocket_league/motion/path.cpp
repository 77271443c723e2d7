#include "rocket_league/motion/path.hpp"

#include <algorithm>
#include <utility>

#include "core/dispatch.hpp"

namespace runback::rocket_league {

Path::Path(const Match& match, const Track& track, RecordSeries series, Gaps gaps)
    : match_(&match),
      kind_(track.kind),
      gaps_(gaps),
      series_(std::move(series)),
      before_first_(track.spawn) {
  if (const std::size_t earlier = track.records_before(series_.frames.first); earlier > 0) {
    const RigidBody last = body_of(match.records.state(track.records[earlier - 1]));
    before_first_ = {last.location, last.rotation};
  }
  if (kind_ == BodyKind::car && gaps == Gaps::from_both_sides)
    presses_ = find_presses(match, match.car_tracks[track.index], series_);
}

void Path::move_on(auto has_passed) {
  while (passed_ > 0 && !has_passed(passed_ - 1)) --passed_;
  while (passed_ < series_.ticks.size() && has_passed(passed_)) ++passed_;
}

void Path::move_to_tick(float tick) {
  move_on([&](std::size_t i) { return static_cast<float>(series_.ticks[i]) <= tick; });
}

std::optional<Record> Path::record_at(float tick) {
  move_to_tick(tick);
  if (passed_ == 0 || static_cast<float>(series_.ticks[passed_ - 1]) != tick) return std::nullopt;
  return series_.records[passed_ - 1];
}

int Path::tick_of_frame(int frame) {
  move_on([&](std::size_t i) { return series_.records[i].frame <= frame; });
  const auto as_seen_from = [&](std::size_t i) {
    return series_.ticks[i] + frame - series_.records[i].frame;
  };
  if (passed_ > 0 && series_.records[passed_ - 1].frame == frame) return series_.ticks[passed_ - 1];
  int tick = match_->timeline.nearest_tick(frame);
  if (passed_ < series_.ticks.size()) tick = std::min(tick, as_seen_from(passed_));
  return passed_ > 0 ? std::max(tick, as_seen_from(passed_ - 1)) : tick;
}

BodyLanes Path::seek(int frame, float tick) {
  return run_hot_loop([&] { return state_at(frame, tick); });
}

BodyLanes Path::state_at(int frame, float tick) {
  if (gaps_ == Gaps::from_past) {
    move_on([&](std::size_t i) { return series_.records[i].frame <= frame; });
    return lanes_of(passed_ == 0 ? before_first_ : after(passed_ - 1, tick));
  }
  move_to_tick(tick);
  if (passed_ == 0) return lanes_of(before_first_);
  const std::size_t last = passed_ - 1;
  if (static_cast<float>(series_.ticks[last]) == tick) return lanes_of(series_.bodies[last]);
  return passed_ < series_.ticks.size() ? between(passed_, tick) : lanes_of(after(last, tick));
}

BodyLanes Path::between(std::size_t next, float tick) {
  const RigidBody& from = series_.bodies[next - 1];
  const RigidBody& to = series_.bodies[next];
  prefetch(&to, 3 * sizeof to);  // the bodies take turns, more than the hardware follows
  const int end = series_.ticks[next];
  int start = series_.ticks[next - 1];
  // A body at rest gets no records, so it started to move only just before the next one.
  constexpr int usual_gap = 12;
  if (end - start > Steps::most && is_resting(from)) {
    start = end - usual_gap;
    if (tick <= static_cast<float>(start)) return lanes_of(RigidBody{from.location, from.rotation});
  }
  const int count = end - start;
  if (!Steps::can_join(lanes_of(from), lanes_of(to), count)) {
    return lanes_of(interpolate(from, to, static_cast<float>(count) * tick_seconds,
                                (tick - static_cast<float>(start)) * tick_seconds, kind_));
  }

  std::optional<Impulse> impulse;
  if (kind_ != BodyKind::car) impulse = impulse_on_ball(from, to, count);
  const auto press = std::ranges::lower_bound(presses_, start, {}, &Press::tick);
  if (press != presses_.end() && press->tick < end && press->impulse != Vec3{0})
    impulse = {press->tick - start, press->impulse, press->kind == Press::flip};
  steps_from_ = static_cast<float>(start);
  steps_until_ = static_cast<float>(end);
  return steps_.emplace(lanes_of(from), lanes_of(to), count, kind_, impulse).at(tick - steps_from_);
}

RigidBody Path::after(std::size_t last, float tick) const {
  const RigidBody& from = series_.bodies[last];
  const float elapsed = (tick - static_cast<float>(series_.ticks[last])) * tick_seconds;
  constexpr float rolling_height = 110;
  const bool falls = kind_ == BodyKind::car ? !touches_ground(from, match_->arena)
                                            : from.location.z > rolling_height;
  return extrapolate(from, elapsed, kind_, falls ? gravity : 0);
}

}  // namespace runback::rocket_league
