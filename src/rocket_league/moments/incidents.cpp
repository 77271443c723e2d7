#include "rocket_league/moments/incidents.hpp"

#include <algorithm>

#include "rocket_league/game/flight.hpp"
#include "rocket_league/game/hitboxes.hpp"
#include "rocket_league/game/thresholds.hpp"
#include "rocket_league/moments/mistakes.hpp"

namespace runback::rocket_league {
namespace {

class IncidentFinder {
 public:
  IncidentFinder(const PlayView& view, const std::vector<Shot>& shots, WantedPlayers wanted)
      : view_(view), match_(view.match), play_(view.play), shots_(shots), wanted_(wanted) {}

  std::vector<Incident> find() && {
    for (const Shot& shot : shots_) {
      if (is_miss(shot)) add(MomentKind::missed, shot.touch);
      find_empty_tanks(shot);
    }
    find_saves();
    for (const Touch& touch : play_.touches) {
      if (!wanted_.includes(touch.player) || view_.is_part_of_kickoff(touch.frame)) continue;
      if (touch.contested) add(MomentKind::fifty, touch);
      if (touch.aerial) add(MomentKind::aerial, touch);
      if (gives_away(touch)) add(MomentKind::giveaway, touch);
    }
    for (const CarTrack& car : match_.car_tracks) {
      if (wanted_.includes(car.player)) find_whiffs(car);
    }
    return std::move(incidents_);
  }

 private:
  void add(MomentKind kind, const Touch& touch) {
    incidents_.push_back({touch.frame, kind, touch.player});
  }

  /// The game also credits a kickoff's touch as a shot, and the first of two touches that score.
  bool is_miss(const Shot& shot) const {
    // In Dropshot, a shot that does not score breaks tiles, which is as much its purpose.
    if (match_.mode->name == "dropshot") return false;
    const Touch& touch = shot.touch;
    return shot.outcome != Shot::goal && touch.outcome != Touch::goal &&
           !scores_within(match_, touch.team, touch.frame, thresholds::follow_up_seconds) &&
           !view_.is_part_of_kickoff(touch.frame) && is_aimed(touch) &&
           glm::length(touch.ball.velocity) >= thresholds::shot_speed;
  }

  /// The game also credits a centre, and a 50-50 that goes sideways.
  bool is_aimed(const Touch& touch) const {
    const Arena* arena = match_.arena;
    if (arena == nullptr || !arena->goal) return true;
    const Movement& ball = touch.ball;
    const float forward = advance_of(ball.velocity, touch.team);
    if (forward < std::max(std::abs(ball.velocity.x) / 2, 1.0F)) return false;
    const float seconds = (arena->half_length - advance_of(ball.location, touch.team)) / forward;
    return std::abs(ball.location.x + ball.velocity.x * seconds) <
           arena->goal->half_width + thresholds::miss_distance;
  }

  void find_saves() {
    for (const Event& event : play_.events) {
      if (event.type != EventType::save || !event.player) continue;
      // A save can be credited after the play has stopped.
      if (match_.timeline.board(event.frame).phase == Phase::play) {
        incidents_.push_back({event.frame, MomentKind::save, *event.player});
      } else if (const Touch* touch = touch_behind(match_, play_, event)) {
        add(MomentKind::save, *touch);
      }
    }
  }

  void find_empty_tanks(const Shot& shot) {
    const Touch& touch = shot.touch;
    if (shot.outcome == Shot::missed || view_.is_part_of_kickoff(touch.frame) || !is_aimed(touch))
      return;
    const float to_go = match_.arena != nullptr ? match_.arena->half_length -
                                                      advance_of(touch.ball.location, touch.team)
                                                : 0;
    if (shot.outcome != Shot::goal && to_go > thresholds::threat_distance) return;
    for (const PlayView::Car& car : view_.cars(touch.frame)) {
      if (car.team != touch.team && car.boost.value_or(100) < thresholds::empty_tank &&
          view_.is_last_defender(car, touch.frame) &&
          car.advance() < advance_of(touch.ball.location, car.team)) {
        incidents_.push_back({touch.frame, MomentKind::no_boost, car.player});
      }
    }
  }

  bool is_near_teammate(const Touch& touch, const Touch& next) const {
    return std::ranges::any_of(view_.cars(next.frame), [&](const PlayView::Car& car) {
      return car.team == touch.team && car.player != touch.player &&
             glm::distance(car.location, next.ball.location) < thresholds::attempt_distance;
    });
  }

  /// A save or a long clear is meant to get rid of the ball. One that a teammate can challenge
  /// for, or that comes back, is not lost.
  bool has_excuse(const Touch& touch, const Touch& next) const {
    const Movement before =
        view_.ball(view_.shifted(touch.frame, -2 * thresholds::touch_shows_seconds));
    const Touch* after = play_.touch_after(next.frame);
    return heads_into_goal(before, next.team, match_.arena, thresholds::shot_seconds) ||
           advance_of(next.ball.location - touch.ball.location, touch.team) >
               thresholds::clear_distance ||
           is_near_teammate(touch, next) ||
           (after != nullptr && after->team == touch.team && !after->contested &&
            view_.seconds_between(next.frame, after->frame) < thresholds::aftermath_seconds);
  }

  bool gives_away(const Touch& touch) const {
    if (touch.contested || touch.outcome != Touch::lost) return false;
    const Touch* next = play_.touch_after(touch.frame);
    const auto is_this = [&](const Shot& shot) { return shot.touch.frame == touch.frame; };
    if (next == nullptr || next->contested ||
        view_.seconds_between(touch.frame, next->frame) > thresholds::giveaway_seconds ||
        std::ranges::any_of(shots_, is_this) || has_excuse(touch, *next)) {
      return false;
    }
    return std::ranges::none_of(view_.cars(touch.frame), [&](const PlayView::Car& car) {
      return car.team != touch.team &&
             glm::distance(car.location, touch.ball.location) < thresholds::unpressed_distance;
    });
  }

  void find_whiffs(const CarTrack& car) {
    for (const BallTrack& ball : match_.ball_tracks) {
      const FrameRange frames = overlap(overlap(car.frames, ball.frames), play_.states.frames);
      if (frames.size() == 0) continue;
      const Movement* const balls = &play_.states.balls.at(ball, frames.first);
      const Movement* const cars = &play_.states.cars.at(car, frames.first);
      const auto apart = [&](int frame) {
        return length_squared(balls[frame - frames.first].location -
                              cars[frame - frames.first].location);
      };
      constexpr int approach_frames = 10;
      constexpr float car_reach = 100;
      for (int frame = frames.first + approach_frames; frame + 1 < frames.end; ++frame) {
        const float now = apart(frame);
        if (now > square(ball.radius + car_reach + thresholds::whiff_gap) ||
            now >= apart(frame - 1) || now > apart(frame + 1)) {
          continue;
        }
        const int decision =
            std::max(frames.first, view_.shifted(frame, -thresholds::decision_seconds));
        if (apart(decision) > square(thresholds::dribble_distance) &&
            !is_left_to_others(car, frame) && is_whiff(car, ball, frame - approach_frames, frame))
          incidents_.push_back({frame, MomentKind::whiff, car.player});
      }
    }
  }

  /// A ball that goes in, or that a teammate takes at once, may have been left on purpose.
  bool is_left_to_others(const CarTrack& car, int frame) const {
    const Touch* next = play_.touch_after(frame);
    return scores_within(match_, car.team, frame, thresholds::aftermath_seconds) ||
           (next != nullptr && next->team == car.team &&
            view_.seconds_between(frame, next->frame) < thresholds::decision_seconds);
  }

  /// The car is nearest to the ball on `frame`.
  bool is_whiff(const CarTrack& car, const BallTrack& ball, int approach, int frame) const {
    const States& states = play_.states;
    const Timeline& timeline = match_.timeline;
    const AirState air = states.cars.air[states.cars.row(car, frame)];
    if (timeline.board(frame).phase != Phase::play || air.on_ground ||
        !(air.jumped || air.flipped) || view_.is_part_of_kickoff(frame)) {
      return false;
    }
    // A car that flies on beside the ball that it has hit is not trying to hit it again.
    const Touch* own =
        play_.last_touch(frame, [&](const Touch& touch) { return touch.player == car.player; });
    if (own != nullptr &&
        view_.seconds_between(own->frame, frame) < thresholds::follow_through_seconds)
      return false;
    const Vec3 place = states.balls.at(ball, frame).location;
    const Movement& earlier = states.cars.at(car, approach);
    const Vec3 way = place - earlier.location;
    const std::span<const Touch> around =
        view_.touches_between(timeline.frame_after(frame, -thresholds::whiff_quiet_seconds),
                              timeline.frame_after(frame, thresholds::whiff_quiet_seconds));
    // Someone else's touch before it took the ball away, and the player's own after it made up for
    // it.
    const auto explains = [&](const Touch& touch) {
      return touch.frame <= frame + 2 || touch.player == car.player;
    };
    return distance_to_hitbox(body_at(match_, car, frame), octane_hitbox, place) - ball.radius <
               thresholds::whiff_gap &&
           glm::dot(earlier.velocity, way) > thresholds::whiff_closing_speed * glm::length(way) &&
           std::ranges::none_of(around, explains);
  }

  const PlayView& view_;
  const Match& match_;
  const Play& play_;
  const std::vector<Shot>& shots_;
  WantedPlayers wanted_;
  std::vector<Incident> incidents_;
};

/// One flight or one scramble is one moment.
void remove_repeats(const PlayView& view, std::vector<Incident>& incidents) {
  constexpr float same_moment_seconds = 2;
  std::vector<std::optional<int>> last_frames(view.match.players.size() * moment_kind_names.size());
  std::vector<Incident> kept;
  for (const Incident& incident : incidents) {
    const auto [frame, kind, player] = incident;
    std::optional<int>& last =
        last_frames[static_cast<std::size_t>(player) * moment_kind_names.size() +
                    static_cast<std::size_t>(kind)];
    const bool repeats = kind != MomentKind::save && kind != MomentKind::missed && last &&
                         view.seconds_between(*last, frame) < same_moment_seconds;
    last = frame;
    if (!repeats) kept.push_back(incident);
  }
  incidents = std::move(kept);
}

}  // namespace

std::vector<Incident> incidents_in(const PlayView& view, const std::vector<Shot>& shots,
                                   WantedPlayers wanted) {
  std::vector<Incident> incidents = IncidentFinder(view, shots, wanted).find();
  add_mistakes(view, wanted, incidents);
  std::erase_if(incidents,
                [&](const Incident& incident) { return !wanted.includes(incident.player); });
  std::ranges::stable_sort(incidents, {}, &Incident::frame);
  remove_repeats(view, incidents);
  return incidents;
}

}  // namespace runback::rocket_league
