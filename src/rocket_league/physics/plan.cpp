#include "rocket_league/physics/plan.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "rocket_league/physics/steering.hpp"

namespace runback::physics {

namespace {

using practice::seconds_in;

bool is_within_reach(const CarState& car, Vec3 ball, float seconds) {
  constexpr float reach = 150;
  constexpr float single_jump = 300;
  constexpr float double_jump = 550;
  constexpr float climb = 650;
  if (ball.z > single_jump && seconds < 0.3F + ball.z / climb) return false;
  if (ball.z > double_jump && car.boost < ball.z / 40) return false;
  const Vec2 way = unit(ball - car.location);
  const Route route(car, Vec2(ball) - way * reach, way);
  return seconds_to_drive(car, route, car_top_speed, true) <= seconds + 0.05F;
}

float angle_of(Vec2 direction) {
  return std::atan2(direction.y, direction.x);
}

}  // namespace

Vec3 BallPath::at(Tick tick) const {
  return places[static_cast<std::size_t>(std::clamp(tick, first, last()) - first)];
}

CarState car_at_start(const practice::Engine& engine) {
  const auto recorded = engine.recorded_player(engine.varied_start());
  return {recorded ? recorded->body : RigidBody{}, engine.playback().drivers()[engine.seat()].team,
          recorded ? recorded->state.boost.value_or(kickoff_boost) : 0, true};
}

Planner::Planner(const practice::Engine& engine, BallPath ball)
    : ball_(std::move(ball)),
      car_(car_at_start(engine)),
      defends_(aim_of(engine.playback(), engine.seat()) == practice::Aim::defend),
      dice_(engine.options().seed) {
  const practice::Playback& playback = engine.playback();
  const Tick start = engine.varied_start();
  const Tick key = key_tick_of(playback, engine.seat(), start);
  const Tick counts_from = end_of_set_up(playback, engine.seat(), start);
  recorded_touch_ = std::min(key, playback.next_touch(engine.seat(), counts_from).value_or(key));
  for (Tick tick = ball_.first; tick <= ball_.last(); ++tick) {
    if (is_within_reach(car_, ball_.at(tick), seconds_in(tick - start)))
      within_reach_.push_back(tick);
  }
}

Detour Planner::recorded() const {
  return {.touch = recorded_touch_};
}

Strike Planner::fresh_strike() {
  // The earlier a touch, the harder it is, and the less the opponents can do about it.
  const float share = square(dice_.between(0, 1));
  const Tick touch =
      within_reach_[static_cast<std::size_t>(share * static_cast<float>(within_reach_.size()))];
  const Vec3 ball = ball_.at(touch);

  const Vec2 straight = unit(ball - car_.location);
  const Vec2 goal{dice_.between(-600, 600), car_.team == 0 ? 5'200 : -5'200};
  const Vec2 velocity = (ball - ball_.at(touch - 1)) * static_cast<float>(ticks_per_second);
  const Vec2 push = unit(goal - Vec2(ball)) * dice_.between(2'000, 4'000) - velocity * 0.6F;
  constexpr float widest_cut = 1.5F;
  const float cut = std::clamp(turn_between(straight, push), -widest_cut, widest_cut) *
                    (defends_ ? dice_.between(0, 1) : 1);
  return {.touch = touch,
          .ball = ball,
          .aim = angle_of(straight) + cut + dice_.about(0.15F),
          .swing = dice_.between(0, 1),
          .reach = dice_.between(110, 150),
          .under = dice_.between(30, 100),
          .flips = dice_.between(0, 1) < 0.5F};
}

Plan Planner::fresh() {
  constexpr float share_of_detours = 0.3F;
  if (within_reach_.empty() || dice_.between(0, 1) < share_of_detours) return varied(recorded(), 3);
  return fresh_strike();
}

Plan Planner::varied(Plan plan, float amount) {
  if (Detour* detour = std::get_if<Detour>(&plan)) {
    detour->right += amount * dice_.about(15);
    detour->ahead += amount * dice_.about(30);
    detour->rise += amount * dice_.about(12);
    detour->jump_delay += amount * dice_.about(2);
    detour->flip_delay += amount * dice_.about(2);
    detour->flip_turn += amount * dice_.about(0.1F);
  } else if (Strike* strike = std::get_if<Strike>(&plan)) {
    strike->touch += static_cast<Tick>(std::lround(amount * dice_.about(4)));
    strike->ball = ball_.at(strike->touch);
    strike->aim += amount * dice_.about(0.1F);
    strike->swing = std::clamp(strike->swing + amount * dice_.about(0.06F), 0.0F, 1.0F);
    strike->reach += amount * dice_.about(12);
    strike->under += amount * dice_.about(10);
    strike->hurry += amount * dice_.about(0.03F);
  }
  return plan;
}

}  // namespace runback::physics
