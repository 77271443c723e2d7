#include "rocket_league/moments/appraiser.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/only_if.hpp"
#include "rocket_league/game/thresholds.hpp"
#include "rocket_league/moments/players.hpp"

namespace runback::rocket_league {
namespace {

using enum MomentKind;
using thresholds::touch_shows_seconds;

/// The mistakes that a goal against can be put down to, the most telling first.
constexpr std::array faults{own_goal, overcommit, double_commit, giveaway, whiff,
                            beaten,   demolished, fifty,         kickoff,  no_boost};

/// A mark on a goal is worth what the goal is.
Incident incident_of(const Match& match, const Moment& moment, PlayerId player) {
  return {moment.frame,
          moment.goal ? kind_of_goal(match, *moment.goal, player) : moment.kind.value_or(mark),
          player};
}

std::optional<Result> possession_after(const PlayView& view, int frame, int team) {
  for (const Touch& next : view.touches_between(view.shifted(frame, thresholds::scramble_seconds),
                                                view.shifted(frame, thresholds::blame_seconds))) {
    if (!next.contested) return next.team == team ? Result::kept : Result::lost;
  }
  return std::nullopt;
}

}  // namespace

std::string_view name_of(Result result) {
  constexpr std::array<std::string_view, 8> names{"goal", "conceded", "saved", "missed",
                                                  "won",  "lost",     "drawn", "kept"};
  return names[static_cast<std::size_t>(result)];
}

MomentKind kind_of_goal(const Match& match, int number, PlayerId player) {
  const Goal& goal = match.goals[static_cast<std::size_t>(number - 1)];
  return goal.team == team_at(match, player, goal.frame) ? scored : conceded;
}

FrameRange frames_around(const Match& match, int frame) {
  constexpr float seconds = 12;
  const Timeline& timeline = match.timeline;
  return timeline.scene_around(
      frame, {timeline.frame_after(frame, -seconds), timeline.frame_after(frame, seconds) + 1});
}

Appraiser::Appraiser(const Match& match, FrameRange frames, WantedPlayers wanted)
    : play_(match, frames),
      view_(match, play_),
      shots_(shots_in(match, play_)),
      incidents_(incidents_in(view_, shots_, wanted)) {
  std::erase_if(incidents_, [&](const Incident& incident) { return is_harmless(incident); });
}

int Appraiser::team_of(const Incident& incident) const {
  return team_at(view_.match, incident.player, incident.frame);
}

const Shot* Appraiser::shot_at(const Incident& incident) const {
  const auto shot = std::ranges::find_if(shots_, [&](const Shot& other) {
    return other.touch.frame == incident.frame && other.touch.player == incident.player;
  });
  return shot != shots_.end() ? &*shot : nullptr;
}

std::optional<Challenge> Appraiser::challenge_of(const Incident& incident) const {
  if (incident.kind == kickoff) {
    const Kickoff taken = kickoff_at(view_, incident.frame);
    return only_if(taken.is_played_out(), taken.challenge);
  }
  const Touch* touch =
      incident.kind == fifty ? view_.touch_by(incident.player, incident.frame) : nullptr;
  return touch != nullptr ? std::optional(challenge_at(view_, *touch)) : std::nullopt;
}

FrameRange Appraiser::span_of(const Incident& incident) const {
  const int frame = incident.frame;
  const int team = team_of(incident);
  const auto decision_before = [&](const Touch* touch) {
    const int earliest = view_.shifted(frame, -thresholds::blame_seconds);
    return view_.shifted(touch != nullptr ? std::max(touch->frame, earliest) : frame,
                         -thresholds::decision_seconds);
  };
  const auto after_next_touch = [&](float seconds) {
    const int latest = view_.shifted(frame, thresholds::giveaway_seconds);
    const Touch* next = play_.touch_after(frame);
    return view_.shifted(next != nullptr ? std::min(next->frame, latest) : latest, seconds) + 1;
  };
  FrameRange span{decision_before(nullptr),
                  view_.shifted(frame, thresholds::aftermath_seconds) + 1};
  switch (incident.kind) {
    case scored:
    case conceded:
      span.first = decision_before(play_.last_touch(frame, [&](const Touch& touch) {
        return (touch.team == team) == (incident.kind == scored);
      }));
      break;
    case double_commit: span.end = view_.shifted(frame, thresholds::recovery_seconds) + 1; break;
    case own_goal: span.end = view_.shifted(frame, thresholds::blame_seconds) + 1; break;
    case save: {
      // It is credited late, so it counts from just before the player's touch.
      const Touch* touch =
          touch_behind(view_.match, play_, {.frame = frame, .player = incident.player});
      const int own = std::max(span.first, touch != nullptr ? touch->frame : frame);
      span.first = view_.shifted(own, -2 * touch_shows_seconds);
      break;
    }
    case missed:
    case open_net: span.end = after_next_touch(2 * touch_shows_seconds); break;
    case giveaway: span.end = after_next_touch(thresholds::decision_seconds); break;
    case mark: span.first = view_.shifted(frame, -thresholds::blame_seconds); break;
    default: break;
  }
  if (const auto challenge = challenge_of(incident))
    span.end = view_.shifted(challenge->end_frame, touch_shows_seconds) + 1;
  return span;
}

FrameRange Appraiser::span_with_fault(const Incident& incident) const {
  FrameRange span = span_of(incident);
  if (const auto fault = incident.kind == conceded ? fault_before(incident) : std::nullopt)
    span.first = std::min(span.first, span_of(*fault).first);
  return span;
}

std::optional<float> Appraiser::impact_over(FrameRange span, const Incident& incident) const {
  const int team = team_of(incident);
  std::optional<float> before = view_.advantage(team, span.first);
  if (!before) return std::nullopt;
  // A shot loses the best chance that it had, before or after the touch.
  if (incident.kind == missed || incident.kind == open_net) {
    for (const float seconds : {-2 * touch_shows_seconds, touch_shows_seconds})
      before = std::max(before, view_.advantage(team, view_.shifted(incident.frame, seconds)));
  }
  const int last = span.end - 1;
  const Goal* goal = goal_after(view_.match, last, touch_shows_seconds);
  std::optional<float> after = view_.advantage(team, last);
  if (goal != nullptr) after = goal->team == team ? 1.0F : -1.0F;
  if (!after || !before) return std::nullopt;
  // The further digits would claim more than the model knows.
  return std::round((*after - *before) * 1'000) / 1'000;
}

bool Appraiser::is_harmless(const Incident& incident) const {
  if (incident.kind != giveaway && incident.kind < overcommit) return false;
  const FrameRange span = span_of(incident);
  if (impact_over(span, incident) > -thresholds::least_harm) return true;
  if (incident.kind != giveaway) return false;
  // Losing the ball at the end of an attack is how most attacks end.
  const int opponents = 1 - team_of(incident);
  const std::optional<Danger> before = view_.danger(span.first);
  const std::optional<Danger> after = view_.danger(span.end - 1);
  return before && after && after->of(opponents) - before->of(opponents) < thresholds::clear_harm;
}

std::optional<Result> Appraiser::result_of(const Incident& incident) const {
  if (incident.kind == scored) return Result::goal;
  if (incident.kind == conceded || incident.kind == own_goal) return Result::conceded;
  const int team = team_of(incident);
  if (incident.kind == kickoff || incident.kind == fifty) {
    const std::optional<Challenge> challenge = challenge_of(incident);
    if (!challenge) return std::nullopt;
    if (!challenge->winner) return Result::drawn;
    return challenge->winner == team ? Result::won : Result::lost;
  }
  if (incident.kind == missed || incident.kind == open_net) {
    const Shot* shot = shot_at(incident);
    return shot != nullptr && shot->outcome == Shot::saved ? Result::saved : Result::missed;
  }
  if (const Goal* goal = goal_after(view_.match, incident.frame, thresholds::blame_seconds))
    return goal->team == team ? Result::goal : Result::conceded;
  if (incident.kind == save) return Result::saved;
  return possession_after(view_, incident.frame, team);
}

std::optional<Incident> Appraiser::fault_before(const Incident& goal) const {
  const int earliest = view_.shifted(goal.frame, -thresholds::blame_seconds);
  std::vector<Incident> own;
  for (const Incident& incident : incidents_) {
    if (incident.player == goal.player && incident.frame >= earliest &&
        incident.frame <= goal.frame)
      own.push_back(incident);
  }
  // A kickoff's moment is its start, some seconds before the touch.
  const int start = view_.shifted(goal.frame, -thresholds::kickoff_goal_seconds);
  if (view_.match.timeline.starts_episode(start) && view_.is_part_of_kickoff(start)) {
    const Kickoff taken = kickoff_at(view_, start);
    if (taken.is_taken_by(goal.player) && taken.first_touch && taken.first_touch->frame >= earliest)
      own.push_back({start, kickoff, goal.player});
  }
  const auto is_to_blame = [&](const Incident& incident) {
    if (incident.kind == fifty || incident.kind == kickoff)
      return result_of(incident) == Result::lost;
    if (incident.kind == no_boost) {
      const auto car = view_.car(incident.player, incident.frame);
      return car && view_.is_last_defender(*car, incident.frame);
    }
    return incident.kind != whiff ||
           impact_over(span_of(incident), incident).value_or(-1) <= -thresholds::least_harm;
  };
  for (const MomentKind kind : faults) {
    for (const Incident& incident : own) {
      if (incident.kind == kind && is_to_blame(incident)) return incident;
    }
  }
  return std::nullopt;
}

std::optional<MomentKind> Appraiser::cause_of(const Incident& incident) const {
  if (incident.kind == conceded) {
    const std::optional<Incident> fault = fault_before(incident);
    return fault ? std::optional(fault->kind) : std::nullopt;
  }
  const bool is_lost_fifty = incident.kind == fifty && result_of(incident) == Result::lost;
  if (incident.kind == overcommit || incident.kind == open_net) {
    // How the ball got past.
    for (const Incident& other : incidents_) {
      const bool is_then = other.player == incident.player &&
                           std::abs(view_.seconds_between(other.frame, incident.frame)) <=
                               thresholds::contest_seconds;
      if (is_then && (other.kind == whiff || other.kind == beaten ||
                      (other.kind == fifty && result_of(other) == Result::lost)))
        return other.kind;
    }
  } else if (incident.kind == beaten || incident.kind == whiff || is_lost_fifty) {
    const auto is_empty_on = [&](int frame) {
      const auto car = view_.car(incident.player, frame);
      return car && car->boost.value_or(100) < thresholds::empty_tank;
    };
    if (is_empty_on(view_.shifted(incident.frame, -thresholds::decision_seconds)) &&
        is_empty_on(incident.frame))
      return no_boost;
  }
  return std::nullopt;
}

Found Appraiser::appraise(const Moment& moment, PlayerId player) const {
  const Scoreboard& board = view_.match.timeline.board(moment.frame);
  Found found{moment, player, board.clock, board.overtime};
  const Incident incident = incident_of(view_.match, moment, player);
  found.frames = span_with_fault(incident);
  found.impact = impact_over(found.frames, incident);
  found.result = result_of(incident);
  found.cause = cause_of(incident);
  return found;
}

}  // namespace runback::rocket_league
