#include "rocket_league/match/match.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace runback::rocket_league {

int Timeline::clamp(int frame) const {
  return std::max(0, std::min(frame, size() - 1));
}

int Timeline::frame_after(int frame, float seconds) const {
  const float wanted = time(frame) + seconds;
  // It is nearly always where the usual rate puts it, which saves most of the search.
  constexpr float usual_rate = 30;
  constexpr int slack = 3;
  const int guess =
      frame + static_cast<int>(std::fmin(std::fmax(seconds, -1e3F), 1e3F) * usual_rate);
  FrameRange range{clamp(guess - slack), clamp(guess + slack) + 1};
  const bool is_inside = time(range.first) < wanted && wanted < time(range.end - 1);
  if (!is_inside) range = all();

  const std::ranges::subrange near(times.begin() + range.first, times.begin() + range.end);
  const auto found = seconds < 0 ? std::ranges::lower_bound(near, wanted)
                                 : std::ranges::upper_bound(near, wanted) - 1;
  return clamp(static_cast<int>(found - times.begin()));
}

int Timeline::next_jump(int frame) const {
  const auto jump = std::ranges::upper_bound(jumps, frame);
  return jump != jumps.end() ? *jump : size();
}

int Timeline::next_break(int frame) const {
  const auto next = std::ranges::upper_bound(breaks, frame);
  return next != breaks.end() ? *next : size();
}

FrameRange Timeline::scene_around(int frame, FrameRange within) const {
  FrameRange scene{std::min(within.first, frame),
                   std::max(std::min(within.end, size()), frame + 1)};
  for (int next = next_break(scene.first); next < scene.end; next = next_break(next)) {
    if (starts_scene(next)) (next <= frame ? scene.first : scene.end) = next;
  }
  return scene;
}

bool Timeline::is_missing(int frame) const {
  const auto range = std::ranges::upper_bound(missing, frame, {}, &FrameRange::end);
  return range != missing.end() && range->contains(frame);
}

std::size_t Track::records_before(int frame) const {
  return static_cast<std::size_t>(std::ranges::lower_bound(records, frame, {}, &Record::frame) -
                                  records.begin());
}

std::span<const Record> Track::records_in(FrameRange range) const {
  const std::size_t first = records_before(range.first);
  return std::span(records).subspan(first, std::max(first, records_before(range.end)) - first);
}

RigidBody Carry::ball_on(RigidBody carrier) const {
  const Vec3 arm = carrier.rotation * offset;
  carrier.location += arm;
  carrier.velocity += glm::cross(carrier.angular_velocity, arm);
  return carrier;
}

Warnings Match::remarks() const {
  Warnings all = contradictions;
  if (score_warning) all.insert(all.begin(), *score_warning);
  return all;
}

Warnings Match::all_warnings() const {
  Warnings all = remarks();
  all.insert(all.begin(), warnings.begin(), warnings.end());
  return all;
}

std::array<int, 2> Match::goal_counts() const {
  const auto blue = static_cast<int>(std::ranges::count(goals, 0, &Goal::team));
  return {blue, static_cast<int>(goals.size()) - blue};
}

std::optional<bool> Match::ball_cam_of(PlayerId id, int frame) const {
  const std::vector<BallCamChange>& changes = ball_cams[static_cast<std::size_t>(id)];
  const auto next = std::ranges::upper_bound(changes, frame, {}, &BallCamChange::frame);
  if (next == changes.begin() || unknown.has_any(Fact::ball_cam)) return std::nullopt;
  return std::prev(next)->is_on;
}

int Match::frame_showing(const Goal& goal) const {
  // Without goal replays, the next kickoff is set up on the frame of the goal or just before it.
  const int frame = timeline.clamp(goal.frame);
  for (const int start : {frame, frame - 1}) {
    if (start > 0 && timeline.starts_scene(start)) return start - 1;
  }
  return frame;
}

const CarTrack* Match::car_of(PlayerId id, int frame) const {
  const auto track = std::ranges::upper_bound(car_tracks, std::pair(id, frame), {}, [](auto& car) {
    return std::pair(car.player, car.frames.end);
  });
  return track != car_tracks.end() && track->player == id && track->frames.contains(frame)
             ? &*track
             : nullptr;
}

const BallTrack* Match::ball_at(int frame) const {
  const auto track =
      std::ranges::find_if(ball_tracks, [&](auto& ball) { return ball.frames.contains(frame); });
  return track != ball_tracks.end() ? &*track : nullptr;
}

const Carry* Match::carry_of(const Track& ball, int frame) const {
  const auto carry = std::ranges::find_if(carries, [&](const Carry& other) {
    return other.ball == ball.index && other.frames.contains(frame);
  });
  return carry != carries.end() ? &*carry : nullptr;
}

}  // namespace runback::rocket_league
