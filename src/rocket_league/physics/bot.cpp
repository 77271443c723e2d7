#include "rocket_league/physics/bot.hpp"

#include <algorithm>
#include <cmath>

#include "rocket_league/game/arena.hpp"
#include "rocket_league/game/flight.hpp"

namespace runback::physics {
namespace {

using practice::seconds_in;

struct Abilities {
  Tick reaction;
  float top_speed;
  float highest_ball;
  bool boosts;
  bool flips;
};

const Abilities& abilities_of(Skill skill) {
  static constexpr std::array<Abilities, skill_names.size()> all{{
      {.reaction = 40, .top_speed = 1'300, .highest_ball = 150, .boosts = false, .flips = false},
      {.reaction = 20, .top_speed = 1'800, .highest_ball = 280, .boosts = true, .flips = true},
      {.reaction = 8, .top_speed = 2'300, .highest_ball = 480, .boosts = true, .flips = true},
  }};
  return all[static_cast<std::size_t>(skill)];
}

/// From the car's centre to the ball's when they meet.
constexpr float contact_distance = 140;
/// Up to this height a ball is hit without a jump.
constexpr float low_ball = 140;
constexpr float ball_above_car = 70;

float goal_line() {
  return rocket_league::standard_arena().half_length;
}

/// The way that this team attacks, along y.
float forwards_for(int team) {
  return team == 0 ? 1 : -1;
}

/// As near to `wanted` as lies within this angle of `middle`.
Vec2 within_angle(Vec2 wanted, Vec2 middle, float angle) {
  return turned(middle, std::clamp(turn_between(middle, wanted), -angle, angle));
}

/// In which direction to push the ball, for a car that comes along `approach`.
Vec2 push_for(const RigidBody& ball, int team, Vec2 approach) {
  const Vec2 place = ball.location;
  const Vec2 goal{0, goal_line() * forwards_for(team)};
  constexpr float danger_zone = 2'800;
  if (const Vec2 from_own_goal = place + goal;
      glm::length(from_own_goal) < danger_zone ||
      heads_into_goal(ball, 1 - team, &rocket_league::standard_arena(), 2)) {
    // Anywhere but towards the own goal.
    return within_angle(approach, unit(from_own_goal), 1.5F);
  }
  constexpr float aimed_width = 130;
  const Vec2 left = unit(goal - Vec2(aimed_width, 0) - place);
  const Vec2 right = unit(goal + Vec2(aimed_width, 0) - place);
  const Vec2 shot =
      within_angle(approach, unit(left + right), std::abs(turn_between(left, right)) / 2);
  // The ball keeps most of its motion across the push.
  constexpr float usual_gain = 2'300;
  const Vec2 across = Vec2(ball.velocity) - shot * glm::dot(Vec2(ball.velocity), shot);
  return within_angle(shot * usual_gain - across, shot, 0.7F);
}

bool is_kickoff(const RigidBody& ball) {
  return glm::length(Vec2(ball.location)) < 1 && glm::length(Vec2(ball.velocity)) < 1;
}

}  // namespace

std::optional<Bot::Contact> Bot::first_contact(const CarState& car, BallForecast& forecast) const {
  const Abilities& able = abilities_of(skill_);
  constexpr Tick stride = 4;
  for (Tick ticks = stride; ticks < BallForecast::reach; ticks += stride) {
    const RigidBody ball = forecast.after(ticks);
    if (std::abs(ball.location.y) > goal_line() + 90) break;
    const float seconds = seconds_in(ticks);
    const Vec2 way = ball.location - car.location;
    if (ball.location.z > able.highest_ball ||
        glm::length(way) - contact_distance > able.top_speed * seconds + 100 ||
        (ball.location.z > low_ball &&
         seconds_to_rise(ball.location.z - ball_above_car) > seconds + 0.05F)) {
      continue;
    }
    const Vec2 push = push_for(ball, car.team, unit(way));
    const Vec2 place = Vec2(ball.location) - push * contact_distance;
    if (seconds_to_drive(car, Route(car, place, push), able.top_speed, able.boosts) <= seconds)
      return Contact{ticks, ball.location, place, push};
  }
  return std::nullopt;
}

void Bot::decide(const CarState& car, Cars cars, BallForecast& forecast) {
  const RigidBody ball = forecast.after(0);
  const std::optional<Contact> own = first_contact(car, forecast);
  contact_ = own;
  is_last_back_ = true;
  must_win_race_ = is_kickoff(ball);
  for (Seat seat = 0; seat < cars.size(); ++seat) {
    const std::optional<CarState>& other = cars[seat];
    if (seat == seat_ || !other) continue;
    if (other->team != car.team) {
      constexpr float challenging = 700;
      must_win_race_ |= glm::distance(other->location, ball.location) < challenging;
      continue;
    }
    is_last_back_ &= advance_of(car.location, car.team) <= advance_of(other->location, car.team);
    const std::optional<Contact> theirs = first_contact(*other, forecast);
    if (own && theirs && std::pair(theirs->ticks, seat) < std::pair(own->ticks, seat_))
      contact_.reset();
  }
  // A ball that is about to go in is chased, however late that is.
  const bool is_going_in = heads_into_goal(ball, 1 - car.team, &rocket_league::standard_arena(), 1);
  if (!own && is_going_in && is_last_back_) {
    constexpr Tick soon = 30;
    const Vec3 place = forecast.after(soon).location;
    contact_ = Contact{soon, place, place, unit(place - car.location)};
  }
}

Controls Bot::go_for_ball(const CarState& car, const Contact& contact) {
  const Abilities& able = abilities_of(skill_);
  const float seconds = std::max(seconds_in(contact.ticks), tick_seconds);
  const bool is_there = glm::distance(contact.place, Vec2(car.location)) < 90;
  const Route route(car, contact.place, contact.heading);

  const bool is_lined_up = std::abs(turn_between(nose_of(car), route.heading)) < 0.3F;
  const float rise = contact.ball.z - ball_above_car;
  const Vec2 coasted = Vec2(car.location + car.velocity * seconds);
  const bool arrives = is_lined_up && glm::distance(coasted, contact.place) < 130;
  if (arrives && contact.ball.z > low_ball && seconds <= seconds_to_rise(rise)) {
    jump_ = {rise > single_jump_height ? Jump::twice : Jump::single};
  } else if (arrives && contact.ball.z <= low_ball && able.flips && must_win_race_ &&
             seconds < 0.18F) {
    jump_ = {Jump::flip};
  }
  // A low ball is met as early as can be, and a high one on time.
  const float on_time = route.length / seconds;
  const float speed = contact.ball.z > low_ball ? on_time : std::max(on_time * 1.1F, on_time + 100);
  return drive(car, route.heading,
               is_there ? able.top_speed : std::min({speed, able.top_speed, route.top_speed}),
               able.boosts);
}

Controls Bot::fall_back(const CarState& car, Vec3 ball) const {
  const Abilities& able = abilities_of(skill_);
  const Vec2 own_goal{0, -(goal_line() - 250) * forwards_for(car.team)};
  const Vec2 to_ball = Vec2(ball) - own_goal;
  const float gap = is_last_back_ ? 3'800 : 2'000;
  const Vec2 place = own_goal + unit(to_ball) * std::max(0.0F, glm::length(to_ball) - gap);
  const float distance = glm::distance(place, Vec2(car.location));
  constexpr float near_enough = 450;
  if (distance < near_enough) {
    const Vec2 watching = unit(ball - car.location);
    const bool has_to_turn = std::abs(turn_between(nose_of(car), watching)) > 0.5F;
    return drive(car, watching, has_to_turn ? 400 : 0, false);
  }
  const Route route(car, place, unit(place - Vec2(car.location)));
  const bool is_caught_out = advance_of(car.location, car.team) > advance_of(ball, car.team);
  return drive(car, route.heading, std::min(able.top_speed, 1.3F * distance),
               able.boosts && is_caught_out);
}

Controls Bot::go_on_with(Jump& jump, const CarState& car, Vec3 ball) {
  const Tick held = jump.kind == Jump::flip ? 6 : 24;
  constexpr Tick pause = 2;
  const Tick tick = jump.ticks++;
  Controls controls{.throttle = 1, .jump = tick < held};
  if (tick < held + pause) return controls;
  controls.jump = jump.kind != Jump::single;
  if (jump.kind == Jump::flip) {
    const Vec2 way = turned({1, 0}, turn_between(nose_of(car), ball - car.location));
    controls.pitch = -way.x;
    controls.yaw = way.y;
  }
  jump_.reset();
  return controls;
}

Controls Bot::controls(Cars cars, BallForecast& forecast) {
  const CarState car = cars[seat_].value_or(CarState{});
  if (contact_) --contact_->ticks;
  if (--until_decision_ <= 0) {
    decide(car, cars, forecast);
    until_decision_ = abilities_of(skill_).reaction;
  }
  const Vec3 ball = forecast.after(0).location;
  if (jump_) return go_on_with(*jump_, car, ball);
  if (car.on_ground) return contact_ ? go_for_ball(car, *contact_) : fall_back(car, ball);

  Controls controls = land(car, unit(Vec2(car.velocity) + 100.0F * nose_of(car)));
  // A press of jump turns over a car that lies on its roof.
  const bool is_on_roof = up_of(car.rotation).z < -0.7F && car.location.z < 60;
  ticks_on_roof_ = is_on_roof ? ticks_on_roof_ + 1 : 0;
  controls.jump = ticks_on_roof_ % 30 == 29;
  return controls;
}

}  // namespace runback::physics
