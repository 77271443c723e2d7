#include "rocket_league/clip/window.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "rocket_league/clip/start.hpp"
#include "rocket_league/play/challenges.hpp"
#include "rocket_league/scenario/lead_in.hpp"

namespace runback::rocket_league {
namespace {

constexpr float run_up_seconds = 2;
constexpr double default_after = 3;
constexpr double after_moment = 2;
constexpr double goal_reach = 10;
constexpr double longest_usual_gap = 0.5;
constexpr double time_slack = 1e-3;  // frame times are floats

bool is_found_kind(const Moment& moment) {
  return moment.kind.value_or(MomentKind::mark) != MomentKind::mark;
}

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

FrameRange choose_window(const Match& match, const Moment& moment, const ScenarioOptions& options) {
  const int focus = moment.frame;
  if (options.first_frame) return exact_window(match.timeline, *options.first_frame, focus);
  FrameRange window{first_frame(match, focus, options.before),
                    last_frame(match, focus, options.after) + 1};
  if (moment.kind == MomentKind::kickoff && !options.after) {
    const std::optional<Touch> touch = kickoff_at(match, focus).first_touch;
    window.end = last_frame(match, touch ? touch->frame : focus, after_moment) + 1;
  } else if (is_found_kind(moment) && !moment.goal && !options.after) {
    window.end = last_frame(match, focus, after_moment) + 1;
  }
  return window;
}

std::vector<ClipRange> clip_ranges(const Scenario& scenario, std::span<const int> scene_starts) {
  std::vector<ClipRange> ranges;
  for (std::size_t scene = 0; scene < scene_starts.size(); ++scene) {
    const int first = scene_starts[scene];
    const int end = scene + 1 < scene_starts.size() ? scene_starts[scene + 1]
                                                    : static_cast<int>(scenario.frames.size());
    for (int frame = first; frame < end; ++frame) {
      for (const Scenario::Car& car : scenario.frames[static_cast<std::size_t>(frame)].cars) {
        const auto last =
            std::ranges::find(ranges.rbegin(), ranges.rend(), car.player, &ClipRange::player);
        if (frame > first && last != ranges.rend() && last->starts.end == frame) {
          ++last->starts.end;
        } else {
          ranges.push_back({car.player, {first, frame + 1}, {frame, end}});
        }
      }
    }
  }
  return ranges;
}

bool can_grow(const ScenarioOptions& options) {
  return !options.first_frame && !options.takeover && options.before >= ScenarioOptions{}.before;
}

FrameRange frames_to_start_in(const Match& match, int focus, FrameRange window) {
  const Timeline& timeline = match.timeline;
  const int earliest = std::min(window.first, timeline.frame_after(focus, -longest_lead_seconds));
  return {timeline.scene_around(focus, {earliest, focus + 1}).first, window.end};
}

int first_frame_for(const Match& match, const Moment& moment, const ScenarioOptions& options,
                    FrameRange window, int start) {
  const Timeline& timeline = match.timeline;
  // For the count before the player takes over, and to move the start back a little.
  constexpr float lead_in = full_lead_in_seconds;
  const int needed = timeline.frame_after(start, -lead_in);
  if (is_found_kind(moment) && options.before == ScenarioOptions{}.before) return needed;
  if (start >= window.first) return window.first;
  return std::min(start, first_frame(match, start, lead_in));
}

}  // namespace runback::rocket_league
