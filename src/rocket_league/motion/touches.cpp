// The game records only that the ball went from one team to the other. Any other touch shows as a
// change of the ball's velocity, away from a car that is close enough to have caused it.

#include <algorithm>
#include <iterator>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "rocket_league/game/geometry.hpp"
#include "rocket_league/game/hitboxes.hpp"
#include "rocket_league/game/interpolation.hpp"
#include "rocket_league/match/on_field.hpp"
#include "rocket_league/motion/bodies.hpp"

namespace runback::rocket_league {
namespace {

constexpr float smallest_impulse = 40;  // uu/s
// Online, cars and ball are not sampled together, so a hard hit can seem to miss by more.
constexpr float gap_of_soft_touch = 35;  // uu
constexpr float timing_error = 0.02F;
constexpr float largest_gap = 400;
constexpr float same_touch_seconds = 0.25F;
constexpr int most_frames_back = 3;
constexpr float gap_of_graze = 60;  // the nearest point can fall between two frames
constexpr float seconds_to_goal = 15;

struct Contact {
  const CarTrack* car = nullptr;
  float gap = std::numeric_limits<float>::max();
  Vec3 direction{0};  // from the car to the ball
};

Event touch_by(const CarTrack& car, int frame) {
  return {.frame = frame,
          .type = EventType::touch,
          .player = car.player,
          .team = car.team,
          .estimated = true};
}

/// Finds every frame on which a touch shows. One touch can show on several.
class TouchFinder {
 public:
  /// The tables must reach a few frames further back than `frames`, unless that starts the match.
  TouchFinder(const Match& match, const MovementTable& balls, const MovementTable& cars,
              FrameRange frames)
      : match_(match), balls_(balls), cars_(cars), frames_(frames), field_(match) {}

  std::vector<Event> find() && {
    for (const BallTrack& ball : match_.ball_tracks) follow(ball);
    for (const TeamHit& hit : match_.team_hits) {
      const BallTrack& ball = match_.ball_tracks[hit.ball];
      if (overlap(ball.frames, frames_).contains(hit.frame)) explain_change_of_team(ball, hit);
    }
    std::ranges::stable_sort(touches_, {}, &Event::frame);
    return std::move(touches_);
  }

 private:
  void follow(const BallTrack& ball) {
    const Timeline& timeline = match_.timeline;
    const FrameRange frames = overlap(ball.frames, frames_);
    const std::size_t earlier = ball.records_before(frames.first);
    Movement before_the_range;
    const Movement* before = nullptr;
    int before_frame = 0;
    if (earlier > 0) {
      before_the_range = movement_of(match_.records.movement(ball.records[earlier - 1]));
      before = &before_the_range;
      before_frame = ball.records[earlier - 1].frame;
    }
    for (const Record record : ball.records_in(frames)) {
      const int frame = record.frame;
      if (before != nullptr && frame == before_frame) continue;
      const Movement& after = balls_.at(ball, frame);
      const Vec3 impulse = unexplained_impulse(before != nullptr ? *before : after, after,
                                               timeline.time(frame) - timeline.time(before_frame));
      if (length_squared(impulse) >= square(smallest_impulse) && after.velocity != Vec3(0) &&
          timeline.board(frame).phase == Phase::play) {
        explain_impulse(ball, {before_frame, frame + 1}, impulse);
      }
      before = &after;
      before_frame = frame;
    }
  }

  void explain_change_of_team(const BallTrack& ball, const TeamHit& hit) {
    find_contacts(ball, {ball.frames.first, hit.frame + 1}, largest_gap);
    std::erase_if(contacts_, [&](const Contact& contact) { return contact.car->team != hit.team; });
    if (!contacts_.empty()) add(*std::ranges::min(contacts_, {}, &Contact::gap).car, hit.frame);
  }

  // In a challenge the ball goes one way, and both cars touched it.
  void explain_impulse(const BallTrack& ball, FrameRange frames, Vec3 impulse) {
    find_contacts(ball, frames, gap_of_soft_touch + (timing_error * glm::length(impulse)));
    const auto pushes = [&](const Contact& contact) {
      return glm::dot(impulse, contact.direction) > 0;
    };
    if (std::ranges::none_of(contacts_, pushes)) return;
    const float closest = std::ranges::min(contacts_, {}, &Contact::gap).gap;
    for (const Contact& contact : contacts_) {
      if (contact.gap <= std::max(closest, gap_of_soft_touch)) add(*contact.car, frames.end - 1);
    }
  }

  /// Each car that comes within `reach` of the ball's surface in the last few of these frames.
  void find_contacts(const BallTrack& ball, FrameRange frames, float reach) {
    constexpr float car_radius = 100;
    const int last = frames.end - 1;
    contacts_.clear();
    field_.move_to(last);
    for (const CarTrack* car : field_.cars()) {
      Contact closest;
      for (int frame = std::max({frames.first, car->frames.first, last - most_frames_back});
           frame <= last; ++frame) {
        const Vec3 centre = balls_.at(ball, frame).location;
        if (length_squared(centre - cars_.at(*car, frame).location) >
            square(ball.radius + reach + car_radius))
          continue;
        const RigidBody body = body_at(match_, *car, frame);
        // All cars count as an Octane: the hitboxes differ by less than the timing blurs.
        const float gap = distance_to_hitbox(body, octane_hitbox, centre) - ball.radius;
        if (gap < closest.gap) closest = {car, gap, centre - body.location};
      }
      if (closest.gap < reach) contacts_.push_back(closest);
    }
  }

  void add(const CarTrack& car, int frame) { touches_.push_back(touch_by(car, frame)); }

  const Match& match_;
  const MovementTable& balls_;
  const MovementTable& cars_;
  FrameRange frames_;
  OnField field_;
  std::vector<Contact> contacts_;
  std::vector<Event> touches_;
};

std::vector<Event> signs_in(const Match& match, FrameRange frames) {
  const FrameRange bodies{std::max(0, frames.first - most_frames_back), frames.end};
  return TouchFinder(match, ball_states(match, bodies), car_movements(match, bodies), frames)
      .find();
}

/// The first of the frames on which the player's car is nearest to a ball, if it comes within
/// reach.
std::optional<Event> nearest_pass(const Match& match, PlayerId player, FrameRange frames,
                                  float reach) {
  const MovementTable balls = ball_states(match, frames);
  std::optional<Event> touch;
  for (int frame = frames.first; frame < frames.end; ++frame) {
    const CarTrack* car = match.car_of(player, frame);
    if (car == nullptr || match.timeline.board(frame).phase != Phase::play) continue;
    for (const BallTrack& ball : match.ball_tracks) {
      if (!ball.frames.contains(frame)) continue;
      const float gap =
          std::max(0.0F, distance_to_hitbox(body_at(match, *car, frame), octane_hitbox,
                                            balls.at(ball, frame).location) -
                             ball.radius);
      if (gap >= reach) continue;
      reach = gap;
      touch = touch_by(*car, frame);
    }
  }
  return touch;
}

/// A scorer is the last of their team to touch the ball, even if that barely turned it. `signs` are
/// those of the frames that lead to the goal.
std::optional<Event> unseen_touch(const Match& match, const Goal& goal, FrameRange frames,
                                  std::span<const Event> signs) {
  const Event* last = nullptr;
  bool has_touched = false;
  for (const Event& sign : signs) {
    if (sign.team == goal.team) last = &sign;
    has_touched |= sign.player == goal.player;
  }
  if (last != nullptr && last->player == goal.player) return std::nullopt;
  // Otherwise the teammate's touch may be the wrong one, or the scorer's may lie further back.
  const bool is_certain =
      !has_touched &&
      (last != nullptr ||
       (frames.first > 0 && match.timeline.board(frames.first - 1).phase != Phase::play));
  if (last != nullptr) frames.first = last->frame;
  return nearest_pass(match, goal.player.value_or(0), frames,
                      is_certain ? largest_gap : gap_of_graze);
}

/// The last seconds of play before the goal.
FrameRange frames_before(const Match& match, const Goal& goal) {
  const Timeline& timeline = match.timeline;
  const int shown = match.frame_showing(goal);
  FrameRange frames =
      timeline.scene_around(shown, {timeline.frame_after(shown, -seconds_to_goal), shown + 1});
  while (frames.first < shown && timeline.board(frames.first).phase != Phase::play) ++frames.first;
  return frames;
}

/// Adds to the signs of these frames. What it adds does not depend on where they begin or end.
std::vector<Event> with_scorers_touches(const Match& match, FrameRange frames,
                                        std::vector<Event> signs) {
  const auto from = [&](int frame) {
    return std::ranges::lower_bound(signs, frame, {}, &Event::frame);
  };
  std::vector<Event> unseen;
  for (const Goal& goal : match.goals) {
    const FrameRange before = frames_before(match, goal);
    const int shared = overlap(before, frames).size();
    if (!goal.player || shared == 0) continue;
    const std::optional<Event> touch =
        unseen_touch(match, goal, before,
                     shared == before.size() ? std::vector(from(before.first), from(before.end))
                                             : signs_in(match, before));
    if (touch && frames.contains(touch->frame)) unseen.push_back(*touch);
  }
  for (const Event& touch : unseen) signs.insert(from(touch.frame + 1), touch);
  return signs;
}

/// Whether no touch shows for a while, somewhere in these frames. What follows is then distinct
/// from all that went before.
bool has_pause(const std::vector<Event>& signs, FrameRange frames, const Timeline& timeline) {
  float last = timeline.time(frames.first);
  for (const Event& sign : signs) {
    if (sign.frame >= frames.end) break;
    if (timeline.time(sign.frame) - last >= same_touch_seconds) return true;
    last = timeline.time(sign.frame);
  }
  return timeline.time(frames.end) - last >= same_touch_seconds;
}

/// Which signs count as touches depends on those before, so they are found from a pause on.
std::vector<Event> signs_of_touches(const Match& match, const States& states) {
  const FrameRange frames = states.frames;
  if (frames.first == 0)
    return with_scorers_touches(match, frames,
                                TouchFinder(match, states.balls, states.cars, frames).find());
  for (int lead_in = 32;; lead_in *= 4) {
    const int first = std::max(0, frames.first - lead_in);
    const FrameRange longer{first, frames.end};
    std::vector<Event> signs = with_scorers_touches(match, longer, signs_in(match, longer));
    if (first == 0 || has_pause(signs, {first, frames.first}, match.timeline)) return signs;
  }
}

/// One hit can show on several frames, and in both ways. A dribble is a touch now and then.
std::vector<Event> touches_in(const Match& match, const States& states) {
  std::vector<Event> touches;
  std::vector<float> last_touch(match.players.size(), -same_touch_seconds);
  for (const Event& sign : signs_of_touches(match, states)) {
    const float time = match.timeline.time(sign.frame);
    float& last = last_touch[static_cast<std::size_t>(sign.player.value_or(0))];
    if (time - last < same_touch_seconds) continue;
    last = time;
    if (states.frames.contains(sign.frame)) touches.push_back(sign);
  }
  return touches;
}

}  // namespace

std::vector<Event> events_in(const Match& match, const States& states) {
  if (states.frames.size() == 0) return {};
  const auto from = [&](int frame) {
    return std::ranges::lower_bound(match.events, frame, {}, &Event::frame);
  };
  const std::vector<Event> touches = touches_in(match, states);
  std::vector<Event> events;
  std::merge(from(states.frames.first), from(states.frames.end), touches.begin(), touches.end(),
             std::back_inserter(events), comes_before);
  return events;
}

}  // namespace runback::rocket_league
