#include "rocket_league/moments/mistakes.hpp"

#include <algorithm>
#include <cmath>

#include "rocket_league/game/flight.hpp"
#include "rocket_league/game/thresholds.hpp"
#include "rocket_league/play/field_state.hpp"

namespace runback::rocket_league {
namespace {

using Car = PlayView::Car;

constexpr float approach_seconds = 0.35F;
/// A touch can show a few frames late, so the ball's own flight is taken from before those.
constexpr float before_touch_seconds = 0.15F;

class MistakeFinder {
 public:
  MistakeFinder(const PlayView& view, WantedPlayers wanted, std::vector<Incident>& incidents)
      : view_(view),
        match_(view.match),
        arena_(*view.match.arena),
        goal_(arena_.goal.value_or(Arena::Goal{})),
        wanted_(wanted),
        incidents_(incidents) {}

  void look_at(const Touch& touch) {
    if (view_.is_part_of_kickoff(touch.frame)) return;
    const std::vector<Car> cars = view_.cars(touch.frame);
    for (const Car& car : cars) {
      if (car.team == touch.team || !wanted_.includes(car.player)) continue;
      if (is_beaten(car, touch)) add(MomentKind::beaten, car.player, touch.frame);
      if (overcommits(car, touch.frame)) add(MomentKind::overcommit, car.player, touch.frame);
    }
    for (const int team : {0, 1}) look_for_double_commit(team, touch, cars);
    if (!wanted_.includes(touch.player)) return;
    if (misses_open_net(touch, cars)) add(MomentKind::open_net, touch.player, touch.frame);
    if (is_own_goal(touch)) add(MomentKind::own_goal, touch.player, touch.frame);
  }

  void look_at_whiff(PlayerId player, int frame) {
    const std::optional<Car> car = view_.car(player, frame);
    if (!car) return;
    if (overcommits(*car, frame)) add(MomentKind::overcommit, player, frame);
    if (has_open_net(*car, frame, view_.cars(frame))) add(MomentKind::open_net, player, frame);
  }

  /// A player was needed if they were the last defender, with the ball in their own half.
  void look_at_demolition(const Event& event) {
    if (!event.victim || match_.timeline.board(event.frame).phase != Phase::play) return;
    const int before = view_.shifted(event.frame, -approach_seconds);
    const std::optional<Car> car = view_.car(*event.victim, before);
    // A player who leaves can look demolished, with nobody near.
    const auto could_hit = [&](const Car& other) {
      return other.team != car->team &&
             glm::distance(other.location, car->location) < 2 * thresholds::attempt_distance;
    };
    if (car && event.team != car->team && view_.is_last_defender(*car, before) &&
        std::ranges::any_of(view_.cars(before), could_hit) &&
        car->advance() < advance_of(view_.ball(before).location, car->team) &&
        advance_of(view_.ball(view_.shifted(event.frame, 1)).location, car->team) < 0) {
      add(MomentKind::demolished, car->player, event.frame);
    }
  }

 private:
  void add(MomentKind kind, PlayerId player, int frame) {
    incidents_.push_back({frame, kind, player});
  }

  bool touches_between(PlayerId player, int frame, float from, float until) const {
    return std::ranges::any_of(
        view_.touches_between(view_.shifted(frame, from), view_.shifted(frame, until)),
        [&](const Touch& touch) { return touch.player == player; });
  }

  /// Whether the car is about to arrive at the ball that is touched.
  bool goes_for(const Car& car, const Touch& touch) const {
    const Vec3 place = touch.ball.location;
    const float distance = glm::distance(car.location, place);
    if (distance > thresholds::attempt_distance) return false;
    const std::optional<Car> earlier =
        view_.car(car.player, view_.shifted(touch.frame, -approach_seconds));
    if (!earlier || glm::distance(earlier->location, place) - distance <
                        thresholds::attempt_speed * approach_seconds)
      return false;
    // A car that flies on after its own touch is not going for anything.
    const float flown =
        car.air.jumped ? match_.timeline.time(touch.frame) - car.air.jump_time : 0.0F;
    return !touches_between(car.player, touch.frame,
                            -std::max(flown, thresholds::follow_through_seconds),
                            -thresholds::contest_seconds);
  }

  /// Whether the ball goes towards the car's goal after this frame, and gets well behind the car.
  bool is_left_behind(const Car& car, int frame) const {
    const int later = view_.shifted(frame, thresholds::aftermath_seconds);
    const float ball = advance_of(view_.ball(later).location, car.team);
    const std::optional<Car> then = view_.car(car.player, later);
    return ball < advance_of(view_.ball(frame).location, car.team) - thresholds::left_behind &&
           then && then->advance() > ball + thresholds::left_behind;
  }

  /// Whether the ball is in the team's half, and on its way in or nearest to an opponent.
  bool is_under_attack(int team, int frame) const {
    const Movement ball = view_.ball(frame);
    const std::vector<Car> cars = view_.cars(frame);
    const auto nearest = std::ranges::min_element(
        cars, {}, [&](const Car& car) { return length_squared(car.location - ball.location); });
    return advance_of(ball.location, team) < 0 &&
           ((nearest != cars.end() && nearest->team != team) ||
            heads_into_goal(ball, 1 - team, &arena_, thresholds::shot_seconds));
  }

  /// An opponent who had the ball already did not reach it first.
  bool is_beaten(const Car& car, const Touch& touch) const {
    return !touch.contested && car.has_jumped() && goes_for(car, touch) &&
           is_left_behind(car, touch.frame) &&
           is_under_attack(car.team, view_.shifted(touch.frame, thresholds::aftermath_seconds)) &&
           !touches_between(car.player, touch.frame, 0, thresholds::whiff_quiet_seconds) &&
           !touches_between(touch.player, touch.frame, -thresholds::decision_seconds, -0.1F);
  }

  /// Of two who go for one ball, it is the mistake of the one who had further to go.
  void look_for_double_commit(int team, const Touch& touch, const std::vector<Car>& cars) {
    std::vector<Car> rivals;
    for (const Car& car : cars) {
      if (car.team != team) continue;
      if (car.player != touch.player && !(car.has_jumped() && goes_for(car, touch))) continue;
      const auto before =
          view_.car(car.player, view_.shifted(touch.frame, -thresholds::decision_seconds));
      if (before) rivals.push_back(*before);
    }
    if (rivals.size() < 2 ||
        !is_under_attack(team, view_.shifted(touch.frame, thresholds::recovery_seconds)))
      return;
    const Car furthest = std::ranges::max(rivals, {}, [&](const Car& car) {
      return length_squared(car.location - touch.ball.location);
    });
    // On the way home, or to save a goal, two are better than one.
    const Movement coming = view_.ball(view_.shifted(touch.frame, -before_touch_seconds));
    const auto is_clearly_nearer = [&](const Car& car) {
      return glm::distance(car.location, touch.ball.location) + thresholds::clearly_nearer <
             glm::distance(furthest.location, touch.ball.location);
    };
    const bool had_ball = touches_between(
        furthest.player, touch.frame, -thresholds::recovery_seconds, -thresholds::contest_seconds);
    if (std::ranges::any_of(rivals, is_clearly_nearer) && !had_ball &&
        advance_of(furthest.velocity, team) > -thresholds::forward_speed &&
        !heads_into_goal(coming, 1 - team, &arena_, thresholds::aftermath_seconds))
      add(MomentKind::double_commit, furthest.player, touch.frame);
  }

  bool overcommits(const Car& car, int frame) const {
    const Vec3 place = view_.ball(frame).location;
    if (glm::distance(car.location, place) > thresholds::overcommit_distance) return false;
    const std::optional<Car> coming =
        view_.car(car.player, view_.shifted(frame, -approach_seconds));
    if (!coming || advance_of(coming->velocity, car.team) < thresholds::forward_speed) return false;

    // Losing a ball that one has is another mistake.
    if (touches_between(car.player, frame, -thresholds::follow_through_seconds,
                        -thresholds::contest_seconds))
      return false;

    const int decision = view_.shifted(frame, -thresholds::decision_seconds);
    const std::optional<Car> before = view_.car(car.player, decision);
    if (!before || !view_.is_last_defender(*before, decision) ||
        !view_.is_last_defender(car, frame) ||
        before->advance() > advance_of(view_.ball(decision).location, car.team)) {
      return false;
    }
    const int later = view_.shifted(frame, thresholds::aftermath_seconds);
    const float ball = advance_of(view_.ball(later).location, car.team);
    return is_left_behind(car, frame) &&
           std::ranges::none_of(view_.cars(later), [&](const Car& mate) {
             return mate.team == car.team && mate.advance() < ball;
           });
  }

  /// Of a run of touches, only the last is the attempt.
  bool misses_open_net(const Touch& touch, const std::vector<Car>& cars) const {
    const auto car = std::ranges::find(cars, touch.player, &Car::player);
    return !touch.contested && car != cars.end() && has_open_net(*car, touch.frame, cars) &&
           !touches_between(touch.player, touch.frame, 0, thresholds::follow_through_seconds);
  }

  bool has_open_net(const Car& car, int frame, const std::vector<Car>& cars) const {
    const Vec3 place = view_.ball(frame).location;
    const Vec3 goal{0, car.team == 0 ? arena_.half_length : -arena_.half_length, 200};
    const Vec3 line = goal - place;
    // From beside the goal, there is little of it to aim at.
    const bool faces_goal = glm::length(line) < thresholds::open_net_distance &&
                            std::abs(place.x) - goal_.half_width < std::abs(line.y) / 2 &&
                            place.z < thresholds::open_net_height &&
                            car.advance() < advance_of(place, car.team);
    const auto is_in_the_way = [&](const Car& other) {
      if (other.team == car.team) return false;
      if (glm::distance(other.location, place) < thresholds::open_net_room) return true;
      // One who is about to get there counts too.
      const Vec3 soon = other.location + other.velocity * thresholds::defender_seconds;
      const float along =
          std::clamp(glm::dot(soon - place, line) / length_squared(line), 0.0F, 1.0F);
      return glm::distance(soon, goal) < glm::length(line) &&
             glm::distance(soon, place + line * along) < thresholds::defender_reach;
    };
    return faces_goal && std::ranges::none_of(cars, is_in_the_way) &&
           !scores_within(match_, car.team, frame, thresholds::blame_seconds) &&
           view_.advantage(car.team, view_.shifted(frame, -approach_seconds)) >=
               thresholds::open_net_chance;
  }

  /// A shot's path is not known well enough to say that it would have hit the post.
  bool may_go_in(Movement ball, int attackers) const {
    const bool is_shot = advance_of(ball.velocity, attackers) >= thresholds::shot_speed;
    const float margin = is_shot ? thresholds::near_the_goal : 0;
    constexpr float step = 1 / 30.0F;
    for (int steps = nearest_int(thresholds::loose_ball_seconds / step); steps > 0; --steps) {
      advance_roughly(ball, arena_, step);
      if (advance_of(ball.location, attackers) > arena_.half_length - margin &&
          std::abs(ball.location.x) < goal_.half_width + margin &&
          ball.location.z < goal_.height + margin) {
        return true;
      }
    }
    return false;
  }

  bool is_own_goal(const Touch& touch) const {
    if (touch.contested || touch.outcome != Touch::conceded) return false;
    const int attackers = 1 - touch.team;
    // The flight of a ball that an opponent has only just hit is not known yet.
    const bool is_deflection = std::ranges::any_of(
        view_.touches_between(view_.shifted(touch.frame, -approach_seconds), touch.frame),
        [&](const Touch& other) { return other.team == attackers; });
    return !is_deflection &&
           !may_go_in(view_.ball(view_.shifted(touch.frame, -before_touch_seconds)), attackers);
  }

  const PlayView& view_;
  const Match& match_;
  const Arena& arena_;
  Arena::Goal goal_;
  WantedPlayers wanted_;
  std::vector<Incident>& incidents_;
};

}  // namespace

void add_mistakes(const PlayView& view, WantedPlayers wanted, std::vector<Incident>& incidents) {
  if (!knows_danger(view.match)) return;
  std::vector<Incident> mistakes;
  MistakeFinder finder(view, wanted, mistakes);
  for (const Touch& touch : view.play.touches) finder.look_at(touch);
  for (const Incident& incident : incidents) {
    if (incident.kind == MomentKind::whiff) finder.look_at_whiff(incident.player, incident.frame);
  }
  for (const Event& event : view.play.events) {
    if (event.type == EventType::demolition) finder.look_at_demolition(event);
  }
  incidents.insert(incidents.end(), mistakes.begin(), mistakes.end());
}

}  // namespace runback::rocket_league
