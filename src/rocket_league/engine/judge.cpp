#include "rocket_league/engine/judge.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "rocket_league/game/balls.hpp"
#include "rocket_league/game/flight.hpp"
#include "rocket_league/game/thresholds.hpp"

namespace runback::practice {
namespace {

namespace thresholds = rocket_league::thresholds;

constexpr Tick time_to_finish = 3 * ticks_per_second;
constexpr Tick time_for_late_touch = 5 * ticks_per_second / 2;
constexpr Tick time_to_be_sure = ticks_per_second / 2;

// Above the reach of a single jump. The recorded touch was higher, and the ball may have fallen.
constexpr float aerial_height = 350;

Approach approach_of(const RigidBody& car, const RigidBody& ball) {
  const Vec3 apart = ball.location - car.location;
  const float speed = glm::length(glm::vec2(car.velocity));
  const glm::vec2 way = speed > 1 ? glm::vec2(car.velocity) / speed : glm::vec2(1, 0);
  return {distance_to_hitbox(car, rocket_league::octane_hitbox, ball.location) -
              rocket_league::standard_ball.radius,
          {way.x * apart.x + way.y * apart.y, way.x * apart.y - way.y * apart.x, apart.z},
          speed};
}

/// Off target, and either far from the goal without closing on it, or leaving it fast.
bool is_harmless(const RigidBody& ball, int team, const rocket_league::Arena& arena) {
  constexpr float far = 2'500;
  constexpr float slow = 500;
  constexpr float fast = 1'000;
  constexpr float seconds_ahead = 4;
  if (heads_into_goal(ball, 1 - team, &arena, seconds_ahead)) return false;
  const glm::vec2 goal{0, team == 0 ? -arena.half_length : arena.half_length};
  const glm::vec2 way = glm::vec2(ball.location) - goal;
  const float distance = std::max(glm::length(way), 1.0F);
  const float leaving = glm::dot(glm::vec2(ball.velocity), way) / distance;
  return leaving > fast || (distance > far && leaving > -slow);
}

}  // namespace

void Judge::begin(const Playback& playback, Seat seat, Tick start, const Host& host) {
  const Aim aim = aim_of(playback, seat);
  const Tick key = std::max(start, key_tick_of(playback, seat, start));
  const bool is_one_touch = aim == Aim::touch || aim == Aim::aerial;
  attempt_ = {
      .aim = aim,
      .seat = seat,
      .team = playback.drivers()[seat].team,
      .host_reports_goals = host.reports_goals,
      .key = key,
      .end_of_set_up = end_of_set_up(playback, seat, start),
      .deadline = is_one_touch ? key + time_for_late_touch : playback.last_tick() + time_to_finish,
      .advantage_to_reach = advantage_to_reach(playback, seat, start, field_)};
}

std::optional<Verdict> Judge::decide(const Playback& playback, const Observation& seen, Tick now,
                                     bool ball_is_free) {
  now_ = now;
  if (seen.ball) {
    note_own_play(seen, *seen.ball);
    note_touches(playback, seen, *seen.ball, ball_is_free);
  }
  const auto outcome = outcome_of(playback, seen, ball_is_free);
  if (!outcome) return std::nullopt;
  attempt_.verdict.outcome = *outcome;
  return attempt_.verdict;
}

void Judge::note_own_play(const Observation& seen, const RigidBody& ball) {
  Verdict& verdict = attempt_.verdict;
  const bool touches = seen.events[attempt_.seat].touched_ball;
  if (touches && !verdict.first_touch) verdict.first_touch = now_;
  if (now_ < attempt_.end_of_set_up) return;

  if (touches && (attempt_.aim != Aim::aerial || verdict.hit || ball.location.z >= aerial_height)) {
    verdict.hit = {now_, ball.velocity};
    attempt_.is_hit_weighed = false;
    if (!attempt_.first_hit) attempt_.first_hit = now_;
  }
  // Some hosts show what a touch does to the ball only on the next tick.
  if (verdict.hit && now_ - verdict.hit->tick <= seen.ticks)
    verdict.hit->ball_velocity = ball.velocity;

  if (const auto& car = seen.cars[attempt_.seat]) {
    const Approach approach = approach_of(*car, ball);
    if (!verdict.nearest || approach.gap < verdict.nearest->gap) verdict.nearest = approach;
  }
}

void Judge::note_touches(const Playback& playback, const Observation& seen, const RigidBody& ball,
                         bool ball_is_free) {
  if (!attempt_.began_at && (attempt_.first_hit || now_ >= attempt_.key)) {
    attempt_.began_at = now_;
    attempt_.advance_at_beginning = advance_of(ball.location, attempt_.team);
  }
  if (!attempt_.began_at || !ball_is_free) return;
  for (Seat seat = 0; seat < playback.drivers().size(); ++seat) {
    if (seen.events[seat].touched_ball)
      attempt_.opponent_touched_last = playback.drivers()[seat].team != attempt_.team;
  }
}

std::optional<Outcome> Judge::outcome_of(const Playback& playback, const Observation& seen,
                                         bool ball_is_free) {
  if (const auto team = scoring_team(playback, seen))
    return team == attempt_.team ? Outcome::goal : Outcome::conceded;
  if (seen.events[attempt_.seat].demolished) return Outcome::demolished;

  std::optional<Outcome> outcome;
  // While the ball is on its way to the recorded goal, nothing else is decided.
  if (seen.ball && attempt_.began_at && (ball_is_free || !playback.goal())) {
    switch (attempt_.aim) {
      case Aim::score:
        if (now_ > attempt_.key && stays_harmless(playback, *seen.ball, 1 - attempt_.team))
          outcome = Outcome::lost;
        break;
      case Aim::defend: outcome = defence(playback, seen, *seen.ball); break;
      case Aim::kickoff:
      case Aim::challenge: outcome = challenge(playback, seen, *seen.ball); break;
      case Aim::keep:
      case Aim::touch:
      case Aim::aerial: outcome = play_on_ball(playback, seen, *seen.ball); break;
      case Aim::free_play: break;
    }
  }
  // A hit that came just in time still gets to show what it does.
  const Tick deadline = attempt_.deadline + (attempt_.first_hit ? time_to_settle : 0);
  return !outcome && now_ >= deadline ? Outcome::timeout : outcome;
}

std::optional<int> Judge::scoring_team(const Playback& playback, const Observation& seen) const {
  const rocket_league::Arena& arena = playback.arena();
  if (attempt_.host_reports_goals || !seen.ball || !arena.goal) return seen.scoring_team;
  return rocket_league::team_scoring_with(seen.ball->location, arena);
}

bool Judge::stays_harmless(const Playback& playback, const RigidBody& ball, int team) {
  if (!is_harmless(ball, team, playback.arena())) {
    attempt_.harmless_since.reset();
    return false;
  }
  if (!attempt_.harmless_since) attempt_.harmless_since = now_;
  return now_ - *attempt_.harmless_since >= time_to_be_sure;
}

bool Judge::has_settled() const {
  const auto& hit = attempt_.verdict.hit;
  if (!hit || !attempt_.first_hit) return false;
  const bool has_long_been_carried =
      seconds_in(now_ - *attempt_.first_hit) >= thresholds::giveaway_seconds;
  return now_ >= hit->tick + time_to_settle || has_long_been_carried;
}

bool Judge::weigh(const Playback& playback, const Observation& seen) {
  constexpr float clear_head_start = 0.2F;
  Verdict& verdict = attempt_.verdict;
  field_.look(playback, seen);
  verdict.surplus = field_.advantage_of(attempt_.team) - attempt_.advantage_to_reach;
  verdict.opponents_have_it =
      attempt_.opponent_touched_last || field_.head_start_of(attempt_.team) < -clear_head_start;
  return verdict.surplus >= 0;
}

std::optional<Outcome> Judge::defence(const Playback& playback, const Observation& seen,
                                      const RigidBody& ball) {
  const bool is_safe = stays_harmless(playback, ball, attempt_.team);
  if (!is_safe || !has_settled() || std::exchange(attempt_.is_hit_weighed, true))
    return std::nullopt;
  return weigh(playback, seen) ? std::optional(Outcome::saved) : std::nullopt;
}

std::optional<Outcome> Judge::challenge(const Playback& playback, const Observation& seen,
                                        const RigidBody& ball) {
  const Tick since = now_ - std::max(attempt_.began_at.value_or(0), attempt_.first_hit.value_or(0));
  if (seconds_in(since) < thresholds::challenge_seconds) return std::nullopt;
  const float gain = advance_of(ball.location, attempt_.team) - attempt_.advance_at_beginning;
  if (std::abs(gain) < thresholds::challenge_gain || (gain > 0 && !attempt_.first_hit))
    return std::nullopt;
  return weigh(playback, seen) && gain > 0 ? Outcome::won : Outcome::lost;
}

std::optional<Outcome> Judge::play_on_ball(const Playback& playback, const Observation& seen,
                                           const RigidBody& ball) {
  const bool is_taken =
      attempt_.opponent_touched_last && (attempt_.first_hit || attempt_.aim == Aim::keep);
  if (!is_taken && (!has_settled() || now_ < attempt_.key || attempt_.is_hit_weighed))
    return std::nullopt;
  attempt_.is_hit_weighed = true;
  const bool is_enough = weigh(playback, seen);

  // A clear or a dangerous shot is worth the ball.
  constexpr float real_chance = 0.25F;
  const bool is_cleared = attempt_.advance_at_beginning < 0 &&
                          advance_of(ball.location, attempt_.team) > thresholds::challenge_gain;
  const bool is_dangerous = attempt_.verdict.surplus + attempt_.advantage_to_reach > real_chance;
  const bool is_given_away = attempt_.verdict.opponents_have_it && !is_cleared && !is_dangerous;
  if (attempt_.first_hit && is_enough && !is_given_away)
    return attempt_.aim == Aim::keep ? Outcome::won : Outcome::touched;
  // While the team still has the ball, another touch may do better.
  return attempt_.verdict.opponents_have_it ? std::optional(Outcome::lost) : std::nullopt;
}

}  // namespace runback::practice
