#include <algorithm>
#include <cmath>

#include "rocket_league/game/thresholds.hpp"
#include "rocket_league/play/play.hpp"

namespace runback::rocket_league {
namespace {

/// A car can bounce along a wall, and so seem to fly.
bool is_at_wall(const Arena* arena, Vec3 place) {
  return arena != nullptr && distance_to_wall(*arena, place) < thresholds::aerial_from_wall;
}

/// Of several balls, the nearest to the car.
const BallTrack* ball_near(const Match& match, const States& states, Vec3 place, int frame) {
  const BallTrack* nearest = nullptr;
  const auto distance = [&](const BallTrack& ball) {
    return length_squared(states.balls.at(ball, frame).location - place);
  };
  for (const BallTrack& ball : match.ball_tracks) {
    if (ball.frames.contains(frame) && (nearest == nullptr || distance(ball) < distance(*nearest)))
      nearest = &ball;
  }
  return nearest;
}

std::optional<Touch> touch_of(const Match& match, const States& states, const Event& event) {
  const int frame = event.frame;
  const CarTrack* car = match.car_of(event.player.value_or(0), frame);
  if (car == nullptr || match.timeline.board(frame).phase != Phase::play) return std::nullopt;
  const BallTrack* ball = ball_near(match, states, states.cars.at(*car, frame).location, frame);
  if (ball == nullptr) return std::nullopt;

  // A hit can take two records to show in full. At a goal, the ball is stopped.
  const FrameRange known = overlap(ball->frames, states.covered);
  const auto ball_at = [&](int other) {
    return states.balls.at(*ball, std::clamp(other, known.first, known.end - 1));
  };
  const Vec3 later = ball_at(frame + 2).velocity;
  Touch touch{frame, car->player,    car->team,
              0,     ball_at(frame), glm::length(ball_at(frame - 2).velocity)};
  if (later != Vec3{0}) touch.ball.velocity = later;
  touch.aerial = touch.ball.location.z >= thresholds::aerial_height &&
                 !states.cars.air[states.cars.row(*car, frame)].on_ground &&
                 !is_at_wall(match.arena, states.cars.at(*car, frame).location);
  return touch;
}

void find_contests(std::vector<Touch>& touches, const Timeline& timeline) {
  for (auto touch = touches.begin(); touch != touches.end(); ++touch) {
    const float until = timeline.time(touch->frame) + thresholds::contest_seconds;
    for (auto other = touch + 1; other != touches.end() && timeline.time(other->frame) <= until;
         ++other) {
      if (other->team != touch->team) touch->contested = other->contested = true;
    }
  }
}

/// The touches of one contest all lead to what follows the last of them.
void find_outcomes(std::vector<Touch>& touches, const Match& match) {
  const Timeline& timeline = match.timeline;
  for (auto touch = touches.begin(); touch != touches.end(); ++touch) {
    const auto next = std::find_if(touch + 1, touches.end(), [&](const Touch& other) {
      return !touch->contested ||
             timeline.time(other.frame) - timeline.time(touch->frame) > thresholds::contest_seconds;
    });
    const bool has_next = next != touches.end() && next->frame < touch->episode_end;
    const int until = has_next ? next->frame - 1 : touch->episode_end + goal_slack;
    const auto goal = std::ranges::find_if(match.goals, [&](const Goal& other) {
      return other.frame >= touch->frame && match.frame_showing(other) <= until;
    });
    if (goal != match.goals.end()) {
      touch->outcome = goal->team == touch->team ? Touch::goal : Touch::conceded;
    } else if (has_next) {
      touch->outcome = next->team == touch->team ? Touch::kept : Touch::lost;
    }
  }
}

}  // namespace

int end_of_episode(const Timeline& timeline, int frame) {
  const int next = frame + 1;
  const bool goes_on = next < timeline.size() && timeline.board(next).phase == Phase::play &&
                       !timeline.starts_scene(next);
  return goes_on ? timeline.next_break(next) : next;
}

const Goal* goal_after(const Match& match, int frame, float seconds) {
  for (const Goal& goal : match.goals) {
    const int shown = match.frame_showing(goal);
    if (shown < frame) continue;
    const bool follows = match.timeline.time(shown) - match.timeline.time(frame) <= seconds &&
                         shown <= end_of_episode(match.timeline, frame) + goal_slack;
    return follows ? &goal : nullptr;
  }
  return nullptr;
}

bool scores_within(const Match& match, int team, int frame, float seconds) {
  const Goal* goal = goal_after(match, frame, seconds);
  return goal != nullptr && goal->team == team;
}

Play::Play(const Match& match, FrameRange frames, int margin)
    : states(States::with_margin(match, frames, margin)), events(events_in(match, states)) {
  for (int episode_end = 0; const Event& event : events) {
    if (event.type != EventType::touch) continue;
    std::optional<Touch> touch = touch_of(match, states, event);
    if (!touch) continue;
    if (touch->frame >= episode_end) episode_end = end_of_episode(match.timeline, touch->frame);
    touch->episode_end = episode_end;
    touches.push_back(*touch);
  }
  find_contests(touches, match.timeline);
  find_outcomes(touches, match);
}

const Touch* Play::touch_after(int frame) const {
  const std::size_t earlier = touches_until(frame);
  return earlier < touches.size() ? &touches[earlier] : nullptr;
}

std::size_t Play::touches_until(int frame) const {
  return static_cast<std::size_t>(std::ranges::upper_bound(touches, frame, {}, &Touch::frame) -
                                  touches.begin());
}

}  // namespace runback::rocket_league
