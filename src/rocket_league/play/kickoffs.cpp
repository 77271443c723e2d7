#include <algorithm>
#include <cmath>
#include <limits>

#include "rocket_league/game/thresholds.hpp"
#include "rocket_league/play/play.hpp"

namespace runback::rocket_league {
namespace {

/// The players nearest to the ball, just before it is first touched.
void find_takers(Kickoff& kickoff, const Match& match, const Play& play, const Touch& touch) {
  std::array<float, 2> nearest{};
  nearest.fill(std::numeric_limits<float>::max());
  for (const Player& player : match.players) {
    const CarTrack* car = match.car_of(player.id, touch.frame);
    if (car == nullptr) continue;
    const auto team = static_cast<std::size_t>(car->team);
    const float distance =
        glm::distance(play.states.cars.at(*car, touch.frame).location, touch.ball.location);
    if (distance < nearest[team]) {
      nearest[team] = distance;
      kickoff.takers[team] = player.id;
    }
  }
  kickoff.takers[static_cast<std::size_t>(touch.team)] = touch.player;
}

/// The first frame on which the ball moves sideways.
std::optional<int> first_movement(const Match& match, FrameRange frames) {
  const BallTrack* ball = match.ball_at(frames.first);
  if (ball == nullptr) return std::nullopt;
  for (const Record record : std::span(ball->records).subspan(ball->records_before(frames.first))) {
    if (record.frame >= frames.end) break;
    const Vec3 velocity = body_of(match.records.state(record)).velocity;
    if (std::hypot(velocity.x, velocity.y) > resting_speed) return record.frame;
  }
  return std::nullopt;
}

int frame_of_decision(const Timeline& timeline, const Touch& touch) {
  return std::min(timeline.frame_after(touch.frame, thresholds::challenge_seconds),
                  end_of_episode(timeline, touch.frame) - 1);
}

}  // namespace

std::optional<int> winner_of(const Match& match, const Touch& touch) {
  const int frame = frame_of_decision(match.timeline, touch);
  const BallTrack* ball = match.ball_at(frame);
  if (ball == nullptr) return std::nullopt;
  const float gain =
      ball_states(match, {frame, frame + 1}).at(*ball, frame).location.y - touch.ball.location.y;
  if (std::abs(gain) < thresholds::challenge_gain) return std::nullopt;
  return gain > 0 ? 0 : 1;
}

Kickoff kickoff_at(const Match& match, int frame) {
  const Timeline& timeline = match.timeline;
  Kickoff kickoff{frame};
  const int end = end_of_episode(timeline, frame);
  const std::optional<int> moves = first_movement(match, {frame, end});
  if (!moves) return kickoff;
  constexpr int around = 8;
  const Play play(match, overlap({*moves - around, *moves + around}, {frame, end}));
  if (play.touches.empty()) return kickoff;

  const Touch& touch = kickoff.first_touch.emplace(play.touches.front());
  find_takers(kickoff, match, play, touch);
  kickoff.decided_frame = frame_of_decision(timeline, touch);
  kickoff.winner = winner_of(match, touch);
  const int latest = std::min(timeline.frame_after(touch.frame, thresholds::kickoff_goal_seconds),
                              touch.episode_end + goal_slack);
  const auto goal = std::ranges::find_if(match.goals, [&](const Goal& other) {
    return other.frame >= touch.frame && match.frame_showing(other) <= latest;
  });
  if (goal != match.goals.end()) kickoff.goal = *goal;
  return kickoff;
}

std::vector<Kickoff> kickoffs_of(const Match& match) {
  std::vector<Kickoff> kickoffs;
  for (const Event& event : match.events) {
    if (event.type == EventType::kickoff) kickoffs.push_back(kickoff_at(match, event.frame));
  }
  return kickoffs;
}

}  // namespace runback::rocket_league
