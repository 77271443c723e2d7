#include "rocket_league/play/challenges.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/only_if.hpp"
#include "rocket_league/game/flight.hpp"
#include "rocket_league/game/thresholds.hpp"

namespace runback::rocket_league {
namespace {

// A kickoff's first touch lies this near to the first record of a moving ball.
constexpr int frames_around_movement = 8;

/// The players nearest to the ball as it is first touched.
void find_takers(Kickoff& kickoff, const PlayView& view, const Touch& touch) {
  std::array<float, 2> nearest{};
  nearest.fill(std::numeric_limits<float>::max());
  for (const PlayView::Car& car : view.cars(touch.frame)) {
    const auto team = static_cast<std::size_t>(car.team);
    const float distance = glm::distance(car.location, touch.ball.location);
    if (distance < nearest[team]) {
      nearest[team] = distance;
      kickoff.takers[team] = car.player;
    }
  }
  kickoff.takers[static_cast<std::size_t>(touch.team)] = touch.player;
}

/// The first frame on which the ball moves sideways.
std::optional<int> first_movement(const Match& match, FrameRange frames) {
  const BallTrack* ball = match.ball_at(frames.first);
  if (ball == nullptr) return std::nullopt;
  for (const Record record : ball->records_in(frames)) {
    const Vec3 velocity = vector_of(match.records.movement(record).velocity);
    if (std::hypot(velocity.x, velocity.y) > resting_speed) return record.frame;
  }
  return std::nullopt;
}

/// Ground alone misleads: a ball that runs into their half has often only been handed to them.
/// Whether the other team is clearly nearer to the ball once the challenge is over.
bool is_outrun(const PlayView& view, int team, const Touch& touch, const Challenge& challenge) {
  const int frame =
      std::min(challenge.end_frame, view.shifted(touch.frame, thresholds::challenge_seconds));
  const Vec3 ball = view.ball(frame).location;
  std::array<float, 2> nearest{};
  nearest.fill(std::numeric_limits<float>::max());
  for (const PlayView::Car& car : view.cars(frame)) {
    float& least = nearest[car.team == team ? 0 : 1];
    least = std::min(least, glm::distance(car.location, ball));
  }
  return nearest[0] > nearest[1] + thresholds::lead_to_ball;
}

std::optional<int> winner_of(const PlayView& view, const Touch& touch, const Challenge& challenge) {
  const int pushing = challenge.way.y > 0 ? 0 : 1;
  const float ground = std::abs(challenge.way.y);
  const Movement ball =
      view.ball(view.shifted(challenge.end_frame, -thresholds::touch_shows_seconds));
  if (ground >= thresholds::ground_that_outweighs ||
      heads_into_goal(ball, pushing, view.match.arena, thresholds::challenge_seconds))
    return pushing;
  if (!challenge.next_team) return only_if(ground >= thresholds::ground_that_wins, pushing);

  // A ball that comes back off the back wall was pushed there first.
  const int soon = std::min(challenge.end_frame, view.shifted(touch.frame, 1));
  const int team = *challenge.next_team;
  const float least = std::min(advance_of(challenge.way, team),
                               advance_of(view.ball(soon).location - touch.ball.location, team));
  return only_if(least > -thresholds::ground_given_up, team);
}

/// As when the ball is only pushed from the front of a goal into the corner.
bool is_worse_off(const PlayView& view, int team, const Touch& touch, const Challenge& challenge) {
  const auto before =
      view.advantage(team, view.shifted(touch.frame, -thresholds::decision_seconds));
  const auto after =
      view.advantage(team, view.shifted(challenge.end_frame, thresholds::touch_shows_seconds));
  return before && after && *after < *before - thresholds::clear_harm;
}

}  // namespace

Challenge challenge_at(const PlayView& view, const Touch& touch) {
  Challenge challenge{view.shifted(touch.frame, thresholds::loose_ball_seconds)};
  const std::span<const Touch> later = view.touches_between(
      view.shifted(touch.frame, thresholds::scramble_seconds), challenge.end_frame);
  if (!later.empty()) {
    challenge.end_frame = later.front().frame;
    challenge.next_team = only_if(!later.front().contested, later.front().team);
  }
  challenge.way = view.ball(challenge.end_frame).location - touch.ball.location;
  const Goal* goal =
      later.empty() ? goal_after(view.match, touch.frame, thresholds::loose_ball_seconds) : nullptr;
  challenge.winner = goal != nullptr ? goal->team : winner_of(view, touch, challenge);
  if (challenge.winner && goal == nullptr &&
      (is_worse_off(view, *challenge.winner, touch, challenge) ||
       (challenge.next_team != challenge.winner &&
        is_outrun(view, *challenge.winner, touch, challenge))))
    challenge.winner.reset();
  return challenge;
}

Kickoff kickoff_at(const PlayView& view, int frame) {
  const Match& match = view.match;
  Kickoff kickoff{frame};
  const int end = end_of_episode(match.timeline, frame);
  const std::optional<int> moves = first_movement(match, {frame, end});
  if (!moves) return kickoff;
  const FrameRange around =
      overlap({*moves - frames_around_movement, *moves + frames_around_movement}, {frame, end});
  const std::span<const Touch> touches = view.touches_between(around.first - 1, around.end - 1);
  if (touches.empty()) return kickoff;

  const Touch& touch = kickoff.first_touch.emplace(touches.front());
  find_takers(kickoff, view, touch);
  kickoff.challenge = challenge_at(view, touch);
  if (!kickoff.is_played_out()) kickoff.challenge.winner.reset();
  if (const Goal* goal = goal_after(match, touch.frame, thresholds::kickoff_goal_seconds))
    kickoff.goal = *goal;
  return kickoff;
}

Kickoff kickoff_at(const Match& match, int frame) {
  const std::optional<int> moves =
      first_movement(match, {frame, end_of_episode(match.timeline, frame)});
  if (!moves) return {frame};
  const int last = match.timeline.frame_after(*moves, thresholds::loose_ball_seconds + 1);
  const Play play(match, {frame, last + 1});
  return kickoff_at(PlayView(match, play), frame);
}

std::vector<Kickoff> kickoffs_in(const PlayView& view) {
  std::vector<Kickoff> kickoffs;
  for (const Event& event : view.play.events) {
    if (event.type == EventType::kickoff) kickoffs.push_back(kickoff_at(view, event.frame));
  }
  return kickoffs;
}

}  // namespace runback::rocket_league
