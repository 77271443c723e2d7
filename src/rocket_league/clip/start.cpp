#include "rocket_league/clip/start.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <ranges>

#include "rocket_league/moments/kinds.hpp"
#include "rocket_league/moments/players.hpp"
#include "rocket_league/play/challenges.hpp"

namespace runback::rocket_league {
namespace {

// With a margin for the frames' uneven times, and for a touch that shows late.
constexpr float least_time_to_touch = 1.6F;
constexpr float least_time_to_shot = 1.05F;
constexpr float usual_lead = 2;
constexpr float usual_lead_to_shot = 2.5F;

bool is_defence(std::optional<MomentKind> kind) {
  return kind == MomentKind::conceded || kind == MomentKind::save || kind == MomentKind::no_boost;
}

/// Whether the player went for the ball and should not have, or not so.
bool is_wrong_decision(const Appraiser& appraiser, const Incident& incident) {
  using enum MomentKind;
  const MomentKind kind = incident.kind;
  if (kind == fifty) return appraiser.result_of(incident) == Result::lost;
  return kind == overcommit || kind == double_commit || kind == beaten || kind == whiff ||
         kind == giveaway || kind == own_goal;
}

/// The frame of the player's last mistake on the way to a goal against.
std::optional<int> mistake_before(const Match& match, int goal_frame, PlayerId player) {
  constexpr float reach = 6;
  const FrameRange before{match.timeline.frame_after(goal_frame, -reach), goal_frame + 1};
  const Appraiser appraiser(match, frames_around(match, goal_frame), {player});
  std::optional<int> frame;
  for (const Incident& incident : appraiser.incidents()) {
    if (before.contains(incident.frame) && is_wrong_decision(appraiser, incident)) {
      frame = incident.frame;
    }
  }
  return frame;
}

/// Rates each frame as a start, by how long it leaves until the frame that matters: the player's
/// touch, or for a defender their mistake or the opponent's shot.
class StartChooser {
 public:
  StartChooser(const Match& match, const Play& play, const Moment& meaning, PlayerId player,
               FrameRange allowed)
      : match_(match), play_(play), player_(player), allowed_(allowed) {
    const Touch* shot = is_defence(meaning.kind) ? shot_faced(meaning) : nullptr;
    defends_ = shot != nullptr;
    key_ = defends_ ? shot->frame : own_part_in(meaning);
    if (defends_) lead_ = usual_lead_to_shot;
    if (meaning.kind == MomentKind::conceded) {
      goal_ = meaning.frame;
      const auto mistake = mistake_before(match, meaning.frame, player);
      if (mistake && *mistake > allowed.first && *mistake < key_) {
        key_ = *mistake;
        lead_ = usual_lead;
      }
    }
  }

  Start choose() const {
    Start best{allowed_.first, "the player has no car before the moment"};
    float least = std::numeric_limits<float>::max();
    for (int frame = allowed_.first;
         frame <= std::min(std::max(key_, allowed_.first), allowed_.end - 1); ++frame) {
      const CarTrack* car = match_.car_of(player_, frame);
      if (car == nullptr) continue;
      const char* fault = fault_of(*car, frame);
      constexpr float cost_of_fault = 100;
      constexpr float cost_outside_play = 50;
      const float cost =
          cost_of(*car, frame) + (fault != nullptr ? cost_of_fault : 0) +
          (match_.timeline.board(frame).phase != Phase::play ? cost_outside_play : 0);
      if (cost >= least) continue;
      least = cost;
      best = {frame, fault != nullptr ? std::optional<std::string>(fault) : std::nullopt};
    }
    return best;
  }

 private:
  float seconds_between(int from, int to) const {
    return match_.timeline.time(to) - match_.timeline.time(from);
  }

  const Touch* shot_faced(const Moment& meaning) const {
    if (meaning.goal)
      return touch_that_scored(match_, play_,
                               match_.goals[static_cast<std::size_t>(*meaning.goal - 1)]);
    const CarTrack* car = car_in_window(match_, player_, allowed_, meaning.frame);
    const int team = car != nullptr ? car->team : 0;
    // A save is credited at about the player's own touch, and the shot is the touch before that.
    const Touch* own =
        meaning.kind == MomentKind::save
            ? touch_behind(match_, play_, {.frame = meaning.frame, .player = player_})
            : nullptr;
    const bool is_the_save = own != nullptr && seconds_between(own->frame, meaning.frame) < 2;
    return play_.last_touch(is_the_save ? own->frame : meaning.frame,
                            [&](const Touch& touch) { return touch.team != team; });
  }

  /// The player's last touch, or else their closest approach to the ball.
  int own_part_in(const Moment& meaning) const {
    if (meaning.kind && !meaning.goal) return meaning.frame;
    const Touch* touch = play_.last_touch(
        meaning.frame, [&](const Touch& other) { return other.player == player_; });
    const bool scored =
        meaning.goal && match_.goals[static_cast<std::size_t>(*meaning.goal - 1)].player == player_;
    constexpr float recent = 8;
    const int first = std::max(allowed_.first, match_.timeline.frame_after(meaning.frame, -recent));
    if (touch != nullptr && touch->frame >= (scored ? allowed_.first : first)) return touch->frame;
    const auto frames = std::views::iota(std::min(first, meaning.frame), meaning.frame + 1);
    return std::ranges::min(frames | std::views::reverse, {}, [&](int frame) {
      return squared_distance_to_ball(match_, play_.states, player_, frame);
    });
  }

  /// From just before the frame, since a touch takes a moment to show.
  const Touch* next_own_touch(int frame) const {
    const auto later = std::span(play_.touches).subspan(play_.touches_until(frame - 3));
    const auto touch = std::ranges::find(later, player_, &Touch::player);
    return touch != later.end() ? &*touch : nullptr;
  }

  /// Whether a person who takes over here gets to the ball, low enough to hit, before the goal.
  bool can_stop_goal(const CarTrack& car, int frame) const {
    constexpr float time_to_read_play = 0.6F;
    constexpr float time_to_turn_round = 1.0F;
    constexpr float usual_speed = 1'400;
    constexpr float within_a_jump = 500;
    const RigidBody start = body_at(match_, car, frame);
    for (int later = frame + 1; later < goal_.value_or(0); later += 2) {
      const BallTrack* track = match_.ball_at(later);
      if (track == nullptr) continue;
      const Vec3 ball = play_.states.balls.at(*track, later).location;
      if (ball.z > within_a_jump) continue;
      const Vec3 way = ball - start.location;
      const float ahead =
          glm::dot(start.rotation * Vec3{1, 0, 0}, way) / std::max(glm::length(way), 1.0F);
      const float needed =
          time_to_read_play + time_to_turn_round * (1 - ahead) / 2 + glm::length(way) / usual_speed;
      if (needed <= seconds_between(frame, later)) return true;
    }
    return false;
  }

  const char* fault_of(const CarTrack& car, int frame) const {
    const CarTable& cars = play_.states.cars;
    const FrameRange around =
        overlap({frame - 2, frame + 3}, overlap(car.frames, play_.states.covered));
    for (int other = around.first; other < around.end; ++other) {
      if (!cars.air[cars.row(car, other)].on_ground)
        return "the player is not on the ground at the start";
    }
    const Touch* touch = next_own_touch(frame);
    if (touch != nullptr && seconds_between(frame, touch->frame) < least_time_to_touch)
      return "the player's first touch comes at once";
    const float lead = seconds_between(frame, key_);
    if (defends_ && lead < least_time_to_shot) return "the shot comes at once";
    if (goal_ && !can_stop_goal(car, frame)) return "the player cannot get to the ball in time";
    return nullptr;
  }

  float cost_of(const CarTrack& car, int frame) const {
    const float early = seconds_between(frame, key_) - lead_;
    float cost = early > 0 ? early : -2 * early;
    if (!is_on_floor(body_at(match_, car, frame))) cost += 1;
    // After the player's own touch the play goes another way, so for a defender the shot would not
    // come.
    const Touch* touch = next_own_touch(frame);
    if (touch != nullptr && touch->frame < key_) cost += defends_ ? 10 : 1.5F;
    if (key_ >= car.frames.end) cost += 5;  // it is demolished on the way
    return cost;
  }

  const Match& match_;
  const Play& play_;
  PlayerId player_;
  FrameRange allowed_;
  bool defends_ = false;
  int key_ = 0;
  std::optional<int> goal_;  // its frame, for a goal against
  float lead_ = usual_lead;
};

}  // namespace

Moment meaning_for(const Match& match, const Play& play, const Moment& moment, PlayerId player) {
  if (moment.kind && moment.kind != MomentKind::mark) return moment;
  if (moment.goal)
    return {moment.frame, moment.goal, {}, kind_of_goal(match, *moment.goal, player)};
  Moment meaning{moment.frame};
  if (moment.marks.empty()) return meaning;

  // A mark is pressed just after what it means.
  constexpr float reach = 5;
  const FrameRange before{match.timeline.frame_after(moment.frame, -reach), moment.frame + 1};
  for (const Event& event : play.events) {
    if (event.type != EventType::kickoff || !before.contains(event.frame)) continue;
    if (kickoff_at(match, event.frame).is_taken_by(player))
      meaning = {.frame = event.frame, .kind = MomentKind::kickoff};
  }
  const Appraiser appraiser(match, frames_around(match, moment.frame), {player});
  for (const Incident& other : appraiser.incidents()) {
    if (before.contains(other.frame)) meaning = {.frame = other.frame, .kind = other.kind};
  }
  return meaning;
}

Start choose_start(const Match& match, const Play& play, const Moment& meaning, PlayerId player,
                   FrameRange allowed) {
  if (meaning.kind == MomentKind::kickoff && allowed.contains(meaning.frame))
    return {meaning.frame};
  Start start = StartChooser(match, play, meaning, player, allowed).choose();
  // A start in the race to the ball is a kickoff cut short.
  for (const Event& event : play.events) {
    if (event.type != EventType::kickoff || !allowed.contains(event.frame) ||
        event.frame > start.frame)
      continue;
    const bool is_racing = play.touches_until(start.frame) == play.touches_until(event.frame);
    if (is_racing && match.car_of(player, event.frame) != nullptr) start = {event.frame};
  }
  return start;
}

}  // namespace runback::rocket_league
