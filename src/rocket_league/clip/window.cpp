#include "rocket_league/clip/window.hpp"

#include <algorithm>

#include "core/format.hpp"

namespace runback::rocket_league {
namespace {

constexpr double default_after = 3;
constexpr double goal_reach = 10;
constexpr double longest_usual_gap = 0.5;
constexpr double time_slack = 1e-3;  // frame times are floats

bool has_ball_record(const Match& match, int frame) {
  const BallTrack* ball = match.ball_at(frame);
  return ball != nullptr && ball->has_record(frame);
}

int first_frame(const Match& match, int focus, double before) {
  const Timeline& timeline = match.timeline;
  const auto can_step_back = [&](int frame) {
    return !timeline.starts_scene(frame) &&
           timeline.time(focus) - timeline.time(frame - 1) <= before + time_slack;
  };
  const auto is_kickoff = [&](int frame) {
    return timeline.board(frame).phase == Phase::play &&
           timeline.board(frame - 1).phase == Phase::countdown;
  };
  int first = focus;
  while (can_step_back(first) && !is_kickoff(first)) --first;

  // A ball that waits for the kickoff gets no records. Going back to its last one, in the
  // countdown, keeps the race to the ball in the scenario.
  int recorded = first;
  while (!has_ball_record(match, recorded) && can_step_back(recorded)) --recorded;
  while (!has_ball_record(match, recorded) && recorded < focus) ++recorded;

  // A ball that rests or is carried can go unrecorded for long. Its state is known all the same,
  // so its next record is not worth the whole run-up.
  const bool costs_run_up = timeline.time(recorded) - timeline.time(first) > longest_usual_gap &&
                            timeline.time(focus) - timeline.time(recorded) < run_up_seconds;
  return has_ball_record(match, recorded) && !costs_run_up ? recorded : first;
}

int last_frame(const Match& match, int focus, std::optional<double> after) {
  const Timeline& timeline = match.timeline;
  const auto last_within = [&](double seconds) {
    int last = focus;
    while (last + 1 < timeline.size() && !timeline.starts_scene(last + 1) &&
           timeline.time(last + 1) - timeline.time(focus) <= seconds + time_slack) {
      ++last;
    }
    return last;
  };
  const auto goal = std::ranges::find_if(
      match.goals, [&](const Goal& next) { return match.frame_showing(next) >= focus; });
  if (goal != match.goals.end()) {
    const int scored = match.frame_showing(*goal);
    if (scored <= last_within(after.value_or(goal_reach))) return scored;
  }
  return last_within(after.value_or(default_after));
}

FrameRange exact_window(const Timeline& timeline, int first, int last) {
  if (first < 0 || first > last) fail("the first frame must be from 0 to {}, not {}", last, first);
  for (int frame = first + 1; frame <= last; ++frame) {
    if (timeline.starts_scene(frame)) {
      fail("frames {} to {} are not one scene: another starts at frame {}", first, last, frame);
    }
  }
  return {first, last + 1};
}

}  // namespace

FrameRange choose_window(const Match& match, int focus, const ScenarioOptions& options) {
  if (options.first_frame) return exact_window(match.timeline, *options.first_frame, focus);
  return {first_frame(match, focus, options.before), last_frame(match, focus, options.after) + 1};
}

}  // namespace runback::rocket_league
