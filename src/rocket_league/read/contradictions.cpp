// Facts of a match that cannot all be true. Either the replay or our reading of it is then wrong.

#include <algorithm>
#include <string>
#include <vector>

#include "core/format.hpp"
#include "rocket_league/game/geometry.hpp"
#include "rocket_league/motion/states.hpp"
#include "rocket_league/read/passes.hpp"

namespace runback::rocket_league {
namespace {

void check_live_frames(Match& match) {
  // A short recording can be mostly its countdown.
  constexpr int fewest_frames = 900;
  const Timeline& timeline = match.timeline;
  int frames = timeline.size();
  for (const FrameRange missing : timeline.missing) frames -= missing.size();
  int live = 0;
  for (const int frame : timeline.breaks) {
    if (timeline.board(frame).phase == Phase::play) live += timeline.next_break(frame) - frame;
  }
  if (frames < fewest_frames || 5 * live >= frames) return;
  match.contradictions.push_back(formatted(
      "only {} of {} frames are live play, so touches, shots and statistics may be missing", live,
      frames));
}

/// The game stops the ball at the goal itself, so this looks just before.
bool has_moving_ball(const Match& match, int frame) {
  const FrameRange before{match.timeline.frame_after(frame, -0.3F), frame + 1};
  const MovementTable balls = ball_states(match, before);
  return std::ranges::any_of(match.ball_tracks, [&](const BallTrack& ball) {
    const FrameRange frames = overlap(ball.frames, before);
    for (int other = frames.first; other < frames.end; ++other) {
      if (kilometres_an_hour(glm::length(balls.at(ball, other).velocity)) >= 0.5F) return true;
    }
    return false;
  });
}

void check_goals(Match& match) {
  const Timeline& timeline = match.timeline;
  std::vector<std::string> frames;
  for (const Goal& goal : match.goals) {
    const int frame = match.frame_showing(goal);
    const int before = timeline.frame_after(frame, -1);
    if (timeline.is_at_start(frame) || timeline.is_missing(frame) || timeline.is_missing(before))
      continue;
    if (!has_moving_ball(match, frame)) frames.push_back(formatted("{}", goal.frame));
  }
  if (frames.empty()) return;
  match.contradictions.push_back(
      formatted("no ball is moving at the goal of frame {}, so its shot and speed may be wrong",
                joined(frames, ", ")));
}

void check_winner(Match& match) {
  if (!match.winner || match.forfeit) return;
  const auto team = static_cast<std::size_t>(*match.winner);
  if (match.final_score[team] >= match.final_score[1 - team]) return;
  match.contradictions.push_back(
      formatted("{} is named as the winner, but has the lower score and there was no forfeit",
                team == 0 ? "blue" : "orange"));
}

}  // namespace

void find_contradictions(Match& match) {
  check_winner(match);
  if (match.timeline.size() == 0) return;
  if (!match.unknown.has_any(Fact::phase)) check_live_frames(match);
  if (!match.unknown.has_any(Fact::motion)) check_goals(match);
}

}  // namespace runback::rocket_league
