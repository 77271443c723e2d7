#include "rocket_league/engine/judge.hpp"

#include <algorithm>
#include <cmath>

#include "rocket_league/game/balls.hpp"
#include "rocket_league/game/flight.hpp"
#include "rocket_league/game/thresholds.hpp"

namespace runback::practice {
namespace {

namespace thresholds = rocket_league::thresholds;

constexpr Tick time_to_finish = 3 * ticks_per_second;
constexpr Tick time_for_late_touch = 5 * ticks_per_second / 2;
constexpr Tick time_to_be_sure = ticks_per_second / 2;

Aim aim_for(MomentKind kind) {
  using enum MomentKind;
  switch (kind) {
    case scored:
    case missed:
    case open_net: return Aim::score;
    case conceded:
    case save:
    case no_boost:
    case overcommit:
    case double_commit:
    case own_goal:
    case demolished: return Aim::defend;
    case kickoff: return Aim::kickoff;
    case fifty:
    case beaten: return Aim::challenge;
    case giveaway: return Aim::keep;
    case whiff:
    case aerial: return Aim::touch;
    case mark: break;
  }
  return Aim::free_play;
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

Aim aim_of(const Playback& playback, Seat seat) {
  const Scenario& scenario = playback.scenario();
  if (!scenario.drill || playback.seat_of(scenario.focus.player) != seat) return Aim::free_play;
  return aim_for(scenario.drill->means.value_or(scenario.drill->kind));
}

Tick key_tick_of(const Playback& playback, Seat seat, Tick start) {
  const Scenario& scenario = playback.scenario();
  const Tick focus = playback.tick_of(scenario.focus.time);
  const Aim aim = aim_of(playback, seat);
  if (aim == Aim::kickoff) {
    Tick first = playback.last_tick();
    for (Seat other = 0; other < playback.drivers().size(); ++other)
      first = std::min(first, playback.next_touch(other, start).value_or(first));
    return first;
  }
  // A mark is pressed after what it means.
  const bool is_own_touch = scenario.drill && scenario.drill->kind == MomentKind::mark &&
                            aim != Aim::score && aim != Aim::defend;
  return is_own_touch ? std::min(focus, playback.next_touch(seat, start).value_or(focus)) : focus;
}

Judge::Judge(const Playback& playback, Seat seat, Tick start, const Host& host)
    : aim_(aim_of(playback, seat)),
      seat_(seat),
      team_(playback.drivers()[seat].team),
      host_reports_goals_(host.reports_goals),
      key_(std::max(start, key_tick_of(playback, seat, start))),
      deadline_(aim_ == Aim::touch ? key_ + time_for_late_touch
                                   : playback.last_tick() + time_to_finish) {}

std::optional<Outcome> Judge::decide(const Playback& playback, const Observation& seen, Tick now,
                                     bool ball_is_free) {
  now_ = now;
  note_touches(playback, seen, ball_is_free);
  if (const auto team = scoring_team(playback, seen))
    return team == team_ ? Outcome::goal : Outcome::conceded;
  if (aim_ == Aim::touch && first_touch_) return Outcome::touched;
  if (seen.events[seat_].demolished) return Outcome::demolished;
  if (const auto outcome = seen.ball ? by_aim(playback, *seen.ball, ball_is_free) : std::nullopt)
    return outcome;
  return now >= deadline_ ? std::optional(Outcome::timeout) : std::nullopt;
}

void Judge::note_touches(const Playback& playback, const Observation& seen, bool ball_is_free) {
  if (seen.events[seat_].touched_ball && !first_touch_) first_touch_ = now_;
  if (!began_at_ && seen.ball && (first_touch_ || now_ >= key_)) {
    began_at_ = now_;
    advance_at_beginning_ = advance_of(seen.ball->location, team_);
  }
  for (Seat seat = 0; began_at_ && ball_is_free && seat < playback.drivers().size(); ++seat) {
    if (seen.events[seat].touched_ball) opponent_has_it_ = playback.drivers()[seat].team != team_;
  }
}

std::optional<int> Judge::scoring_team(const Playback& playback, const Observation& seen) const {
  const rocket_league::Arena& arena = playback.arena();
  if (host_reports_goals_ || !seen.ball || !arena.goal) return seen.scoring_team;
  const float y = seen.ball->location.y;
  if (std::abs(y) < arena.half_length + rocket_league::standard_ball.radius) return std::nullopt;
  return y > 0 ? 0 : 1;
}

bool Judge::stays_harmless(const Playback& playback, const RigidBody& ball, int team) {
  if (!is_harmless(ball, team, playback.arena())) {
    harmless_since_.reset();
    return false;
  }
  if (!harmless_since_) harmless_since_ = now_;
  return now_ - *harmless_since_ >= time_to_be_sure;
}

std::optional<Outcome> Judge::by_aim(const Playback& playback, const RigidBody& ball,
                                     bool ball_is_free) {
  // While the ball is on its way to the recorded goal, nothing else is decided.
  if (!began_at_ || (!ball_is_free && playback.goal())) return std::nullopt;
  const float advance = advance_of(ball.location, team_);
  if (aim_ == Aim::kickoff || aim_ == Aim::challenge) return challenge(advance);
  if (aim_ == Aim::keep) return keep(advance);
  if (aim_ == Aim::defend && stays_harmless(playback, ball, team_)) return Outcome::saved;
  if (aim_ == Aim::score && now_ > key_ && stays_harmless(playback, ball, 1 - team_))
    return Outcome::lost;
  return std::nullopt;
}

std::optional<Outcome> Judge::challenge(float advance) const {
  const Tick since = now_ - std::max(began_at_.value_or(0), first_touch_.value_or(0));
  if (seconds_in(since) < thresholds::challenge_seconds) return std::nullopt;
  const float gain = advance - advance_at_beginning_;
  if (gain <= -thresholds::challenge_gain) return Outcome::lost;
  return gain >= thresholds::challenge_gain && first_touch_ ? std::optional(Outcome::won)
                                                            : std::nullopt;
}

std::optional<Outcome> Judge::keep(float advance) const {
  if (opponent_has_it_) return Outcome::lost;
  if (!first_touch_) return std::nullopt;
  const bool is_cleared = advance_at_beginning_ < 0 && advance > thresholds::challenge_gain;
  const bool is_kept = seconds_in(now_ - *first_touch_) >= thresholds::giveaway_seconds;
  return is_cleared || is_kept ? std::optional(Outcome::won) : std::nullopt;
}

}  // namespace runback::practice
