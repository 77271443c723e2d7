// The game records only that the ball went from one team to the other. Any other touch shows as a
// change of the ball's velocity, away from a car that is close enough to have caused it.

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "rocket_league/game/geometry.hpp"
#include "rocket_league/game/interpolation.hpp"
#include "rocket_league/match/on_field.hpp"
#include "rocket_league/match/passes.hpp"

namespace runback::rocket_league {
namespace {

constexpr float smallest_impulse = 40;  // uu/s
// Online, cars and ball are not sampled together, so a hard hit can seem to miss by more.
constexpr float gap_of_soft_touch = 35;  // uu
constexpr float timing_error = 0.02F;
constexpr float largest_gap = 400;
constexpr float same_touch_seconds = 0.25F;
constexpr int most_frames_back = 3;

struct Contact {
  const CarTrack* car = nullptr;
  float gap = std::numeric_limits<float>::max();
  Vec3 direction{0};  // from the car to the ball
};

/// All cars count as an Octane: the hitboxes differ by less than the timing blurs.
float distance_to_hitbox(const RigidBody& car, Vec3 point) {
  const Vec3 centre(13.9F, 0, 20.8F);
  const Vec3 half_size(59, 42.1F, 18.1F);
  const Vec3 local = glm::conjugate(car.rotation) * (point - car.location) - centre;
  return glm::distance(local, glm::clamp(local, -half_size, half_size));
}

class TouchFinder {
 public:
  explicit TouchFinder(const Match& match) : match_(match), field_(match) {}

  void follow(const BallTrack& ball) {
    const std::vector<RigidBody>& bodies = match_.balls.bodies;
    const Timeline& timeline = match_.timeline;
    std::optional<int> previous;
    for (int frame = ball.frames.first; frame < ball.frames.end; ++frame) {
      if (match_.balls.recorded[ball.row(frame)] == 0) continue;
      const int before = std::exchange(previous, frame).value_or(frame);
      const RigidBody& after = bodies[ball.row(frame)];
      const Vec3 impulse = unexplained_impulse(bodies[ball.row(before)], after,
                                               timeline.time(frame) - timeline.time(before));
      if (length_squared(impulse) >= square(smallest_impulse) && after.velocity != Vec3(0) &&
          timeline.board(frame).phase == Phase::play) {
        explain_impulse(ball, {before, frame + 1}, impulse);
      }
    }
  }

  void explain_change_of_team(const BallTrack& ball, int frame, int team) {
    find_contacts(ball, {ball.frames.first, frame + 1}, largest_gap);
    std::erase_if(contacts_, [team](const Contact& contact) { return contact.car->team != team; });
    if (!contacts_.empty()) add(*std::ranges::min(contacts_, {}, &Contact::gap).car, frame);
  }

  /// One hit can show on several frames, and in both ways. A dribble is a touch now and then.
  void append_distinct(std::vector<Event>& events) {
    std::ranges::stable_sort(touches_, {}, &Event::frame);
    std::vector<float> last_touch(match_.players.size(), -same_touch_seconds);
    for (const Event& touch : touches_) {
      const float time = match_.timeline.time(touch.frame);
      float& last = last_touch[static_cast<std::size_t>(touch.player.value_or(0))];
      if (time - last < same_touch_seconds) continue;
      last = time;
      events.push_back(touch);
    }
  }

 private:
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
        const RigidBody& body = match_.cars.bodies[car->row(frame)];
        const Vec3 centre = match_.balls.bodies[ball.row(frame)].location;
        if (length_squared(centre - body.location) > square(ball.radius + reach + car_radius))
          continue;
        const float gap = distance_to_hitbox(body, centre) - ball.radius;
        if (gap < closest.gap) closest = {car, gap, centre - body.location};
      }
      if (closest.gap < reach) contacts_.push_back(closest);
    }
  }

  void add(const CarTrack& car, int frame) {
    touches_.push_back({.frame = frame,
                        .type = EventType::touch,
                        .player = car.player,
                        .team = car.team,
                        .estimated = true});
  }

  const Match& match_;
  OnField field_;
  std::vector<Contact> contacts_;
  std::vector<Event> touches_;
};

}  // namespace

void estimate_touches(const Journal& journal, const Identities& identities, Match& match) {
  TouchFinder finder(match);
  for (const BallTrack& ball : match.ball_tracks) finder.follow(ball);
  for (const auto& [frame, ball, team] : journal.team_hits) {
    if (identities.track(ball) != Identities::none)
      finder.explain_change_of_team(match.ball_tracks[identities.track(ball)], frame, team);
  }
  finder.append_distinct(match.events);
}

}  // namespace runback::rocket_league
