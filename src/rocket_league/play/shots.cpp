#include <algorithm>
#include <cmath>

#include "rocket_league/game/flight.hpp"
#include "rocket_league/game/thresholds.hpp"
#include "rocket_league/play/play.hpp"

namespace runback::rocket_league {
namespace {

/// Whether the ball comes to the back wall near the goal, before anyone else touches it.
bool comes_near_goal(const Match& match, const Play& play, const Touch& touch, int next_touch) {
  const BallTrack* ball = match.ball_at(touch.frame);
  if (ball == nullptr || match.arena == nullptr || !match.arena->goal) return false;
  const Arena::Goal goal = *match.arena->goal;
  const float wall = match.arena->half_length - 2 * ball->radius;
  if (advance_of(touch.ball.location, touch.team) >= wall) return false;
  const float until = match.timeline.time(touch.frame) + thresholds::shot_seconds;
  const int end = std::min({next_touch, ball->frames.end, play.states.covered.end});
  for (int frame = touch.frame; frame < end && match.timeline.time(frame) <= until; ++frame) {
    const Vec3 place = play.states.balls.at(*ball, frame).location;
    if (advance_of(place, touch.team) < wall) continue;
    return std::abs(place.x) < goal.half_width + thresholds::miss_distance &&
           place.z < goal.height + thresholds::miss_distance;
  }
  return false;
}

/// Whether the ball is already on its way back when it is next touched, as from a post.
bool turns_back(const Match& match, const Play& play, const Touch& touch, int next_touch) {
  const int frame = std::min(next_touch, play.states.covered.end) - 3;
  const BallTrack* ball = match.ball_at(frame);
  return frame > touch.frame && ball != nullptr &&
         advance_of(play.states.balls.at(*ball, frame).velocity, touch.team) < 0;
}

/// Every touch as a shot, with the goal and the credit that lead back to it.
std::vector<Shot> with_credits(const Match& match, const Play& play) {
  std::vector<Shot> all;
  all.reserve(play.touches.size());
  for (const Touch& touch : play.touches) all.push_back({touch});
  const auto shot_of = [&](const Touch* touch) -> Shot& {
    return all[static_cast<std::size_t>(touch - play.touches.data())];
  };
  for (int number = 1; const Goal& goal : match.goals) {
    const Touch* touch = play.states.frames.contains(match.frame_showing(goal))
                             ? touch_that_scored(match, play, goal)
                             : nullptr;
    if (touch != nullptr && !shot_of(touch).goal_number) shot_of(touch).goal_number = number;
    ++number;
  }
  for (const Event& event : play.events) {
    const Touch* touch = event.type == EventType::shot ? touch_behind(match, play, event) : nullptr;
    if (touch != nullptr) shot_of(touch).credit_frame = event.frame;
  }
  return all;
}

}  // namespace

const Touch* touch_that_scored(const Match& match, const Play& play, const Goal& goal) {
  const int frame = match.frame_showing(goal);
  return play.last_touch(frame, [&](const Touch& touch) {
    return goal.player ? touch.player == goal.player : touch.team == goal.team;
  });
}

const Touch* touch_behind(const Match& match, const Play& play, const Event& event) {
  const auto is_own = [&](const Touch& touch) { return touch.player == event.player; };
  // A touch can show a frame or two after its credit, and a credit can come in the celebration.
  constexpr int late_frames = 2;
  int frame = match.timeline.clamp(event.frame + late_frames);
  while (frame > 0 && match.timeline.board(frame).phase != Phase::play) --frame;
  return play.last_touch(frame, is_own);
}

std::vector<Shot> shots_in(const Match& match, const Play& play) {
  std::vector<Shot> all = with_credits(match, play);
  std::vector<Shot> shots;
  for (std::size_t i = 0; i < all.size(); ++i) {
    Shot& shot = all[i];
    const Touch& touch = shot.touch;
    const std::size_t later = play.touches_until(touch.frame);
    const int next_touch = later < all.size() ? all[later].touch.frame : touch.episode_end;
    const bool is_on_target =
        heads_into_goal(touch.ball, touch.team, match.arena, thresholds::shot_seconds);
    const bool comes_near = comes_near_goal(match, play, touch, next_touch);
    // A ball that the own team takes on was a pass or a dribble, and one from a contest was no aim.
    const bool is_attempt = !touch.contested &&
                            glm::length(touch.ball.velocity) >= thresholds::shot_speed &&
                            (comes_near || (is_on_target && touch.outcome == Touch::lost));
    if (!shot.goal_number && !shot.credit_frame && !is_attempt) continue;
    if (shot.goal_number) {
      shot.outcome = Shot::goal;
    } else if ((is_on_target || shot.credit_frame) && touch.outcome == Touch::lost) {
      shot.outcome = turns_back(match, play, touch, next_touch) ? Shot::missed : Shot::saved;
    }
    shots.push_back(shot);
  }
  return shots;
}

}  // namespace runback::rocket_league
