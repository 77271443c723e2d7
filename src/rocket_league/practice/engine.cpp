#include "rocket_league/practice/engine.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "rocket_league/game/geometry.hpp"
#include "rocket_league/game/rules.hpp"

namespace runback::practice {
namespace {

// A touch shows in the recording up to two frames late.
constexpr Tick touch_lead = 8;
// A ball that is put into the net can score even with goals switched off.
constexpr Tick goal_lead = 12;
constexpr Tick time_to_finish = 3 * ticks_per_second;
constexpr Tick time_to_respawn = 3 * ticks_per_second;
constexpr Tick pause_before_retry = ticks_per_second;

bool is_neutral(const Controls& controls) {
  constexpr float stick_drift = 0.15F;
  const auto axes = {controls.throttle, controls.steer, controls.pitch, controls.yaw,
                     controls.roll};
  return !controls.jump && !controls.boost && !controls.handbrake &&
         std::ranges::all_of(axes, [](float axis) { return std::abs(axis) < stick_drift; });
}

/// A car that is placed on every tick is an immovable wall, so it must be let go before contact.
bool about_to_meet(const RigidBody& driven, const SeenCar& other) {
  constexpr float reach = 150;  // two cars' half diagonals
  constexpr float look_ahead = 0.05F;
  const Vec3 apart = other.location - driven.location;
  const Vec3 closing = driven.velocity - other.velocity;
  const float closest = glm::dot(apart, closing) / std::max(length_squared(closing), 1.0F);
  return length_squared(apart - closing * std::clamp(closest, 0.0F, look_ahead)) < square(reach);
}

void stop(BodyWrite& write) {
  if (write.body) write.body->velocity = write.body->angular_velocity = Vec3{0};
}

CarWrite parked_car(Seat seat) {
  return {parked(1 + seat), Controls{}};
}

}  // namespace

Engine::Engine(Playback playback) : playback_(std::move(playback)) {
  writes_.cars.resize(playback_.drivers().size());
  writes_.pads.reserve(playback_.pad_absences().size());
  seat_ = playback_.seat_of(playback_.scenario().focus.player).value_or(0);
  hold(playback_.tick_of(playback_.scenario().takeover.time));
}

void Engine::watch() {
  stage_ = Stage::watching;
  now_ = 0;
  is_first_tick_ = true;
  ball_free_at_ = last_driven_tick() + 1;
}

void Engine::take_over() {
  step(0);
}

void Engine::step(Tick ticks) {
  const Tick length = playback_.last_tick();
  hold((stage_ == Stage::watching ? now_ : start_) + std::clamp(ticks, -length, length));
}

void Engine::choose(Seat seat) {
  seat_ = seat % playback_.drivers().size();
  if (stage_ != Stage::watching) retry();
}

void Engine::set_options(const Options& options) {
  const bool turns_over = options.mirror != options_.mirror;
  options_ = options;
  if (!turns_over) return;
  is_first_tick_ = true;
  if (stage_ != Stage::watching) retry();
}

void Engine::hold(Tick start) {
  stage_ = Stage::held;
  now_ = start_ = playback_.nearest_with_car(seat_, start, last_driven_tick());
  is_first_tick_ = true;
  armed_ = false;
}

void Engine::release() {
  stage_ = Stage::playing;
  is_first_tick_ = true;
  ++counts_.attempts;
  rivals_.fill({});
  flip_deadline_ = playback_.flip_deadline(seat_, start_);
  ball_free_at_ = last_driven_tick() + 1;
  if (const auto touch = playback_.next_touch(seat_, start_)) {
    ball_free_at_ = std::min(ball_free_at_, *touch - touch_lead);
  }
}

void Engine::finish(Outcome outcome) {
  stage_ = Stage::finished;
  finished_at_ = now_;
  last_outcome_ = outcome;
  if (outcome == Outcome::goal) ++counts_.goals;
  ball_free_at_ = std::min(ball_free_at_, now_);
}

const Writes& Engine::tick(const Observation& seen) {
  advance(seen);
  write_ball();
  for (Seat seat = 0; seat < writes_.cars.size(); ++seat) {
    writes_.cars[seat] = seat == seat_ ? players_car(seen) : rivals_car(seat);
  }
  if (stage_ == Stage::held) {
    stop(writes_.ball);
    for (CarWrite& car : writes_.cars) {
      stop(car);
      car.controls.emplace();
    }
  }
  write_pads();
  writes_.game_speed = stage_ == Stage::finished ? 1 : options_.speed;
  is_first_tick_ = false;
  return writes_;
}

void Engine::advance(const Observation& seen) {
  switch (stage_) {
    case Stage::watching:
      if (!is_first_tick_ && ++now_ > playback_.last_tick()) retry();
      break;
    case Stage::held:
      // What is still pressed from the last attempt must not start the next.
      if (is_neutral(seen.controls)) {
        armed_ = true;
      } else if (armed_) {
        release();
      }
      break;
    case Stage::playing:
      ++now_;
      free_what_is_touched(seen);
      if (const auto outcome = outcome_of(seen)) finish(*outcome);
      break;
    case Stage::finished:
      now_ = std::min(now_ + 1, finished_at_ + pause_before_retry);
      if (options_.auto_retry && now_ == finished_at_ + pause_before_retry) retry();
      break;
  }
}

std::optional<Outcome> Engine::outcome_of(const Observation& seen) const {
  if (seen.scoring_team) {
    return seen.scoring_team == playback_.drivers()[seat_].team ? Outcome::goal : Outcome::conceded;
  }
  if (seen.events[seat_].demolished) return Outcome::demolished;
  if (now_ >= playback_.last_tick() + time_to_finish) return Outcome::timeout;
  return std::nullopt;
}

void Engine::free_what_is_touched(const Observation& seen) {
  const auto is_free = [&](Seat seat) { return seat == seat_ || rivals_[seat].free; };
  const std::size_t seats = writes_.cars.size();
  for (Seat seat = 0; seat < seats; ++seat) {
    if (is_free(seat) && seen.events[seat].touched_ball) ball_free_at_ = now_;
    if (seen.events[seat].demolished) rivals_[seat] = {false, now_ + time_to_respawn};
    if (is_free(seat) || now_ < rivals_[seat].away_until) continue;

    const auto driven = playback_.car(seat, now_);
    if (!driven || now_ > playback_.last_tick()) continue;
    for (Seat other = 0; other < seats && !rivals_[seat].free; ++other) {
      const std::optional<SeenCar>& car = seen.cars[other];
      rivals_[seat].free = is_free(other) && car && about_to_meet(oriented(driven->body), *car);
    }
    // A car that has left its path will miss the touches that the ball was to get from it.
    const auto touch = rivals_[seat].free ? playback_.next_touch(seat, now_) : std::nullopt;
    if (touch) ball_free_at_ = std::min(ball_free_at_, *touch - touch_lead);
  }
}

void Engine::write_ball() {
  const bool is_free = stage_ != Stage::held && !is_first_tick_ && now_ >= ball_free_at_;
  if (is_free && !writes_.ball.hidden) {
    writes_.ball = {};
  } else if (const auto ball = playback_.ball(now_)) {
    writes_.ball = {oriented(*ball)};
  } else {
    writes_.ball = parked(0);
  }
}

CarWrite Engine::players_car(const Observation& seen) {
  if (stage_ == Stage::watching || stage_ == Stage::held) return recorded_car(seat_);
  if (is_first_tick_) {
    CarWrite write = recorded_car(seat_);
    write.controls.reset();
    return write;
  }
  // The game's own flip timer cannot be set, so the flip is granted and later taken away.
  CarWrite write;
  const std::optional<SeenCar>& car = seen.cars[seat_];
  constexpr Tick wheels_settle = 4;  // they still report the ground of the place before
  if (car && car->on_ground && now_ - start_ > wheels_settle) flip_deadline_.reset();
  if (flip_deadline_ && now_ >= *flip_deadline_) {
    write.has_flip = false;
    flip_deadline_.reset();
  }
  return write;
}

CarWrite Engine::rivals_car(Seat seat) const {
  if (stage_ == Stage::watching || stage_ == Stage::held) return recorded_car(seat);
  const Rival& rival = rivals_[seat];
  const bool recording_is_over = now_ > playback_.last_tick();
  if (std::min(now_, playback_.last_tick()) < rival.away_until) return parked_car(seat);

  const CarWrite recorded = recorded_car(seat);
  if (recording_is_over)
    return recorded.hidden && !rival.free ? recorded : CarWrite{{}, Controls{}};
  return rival.free ? CarWrite{{}, recorded.controls} : recorded;
}

CarWrite Engine::recorded_car(Seat seat) const {
  const auto car = playback_.car(seat, now_);
  if (!car) return parked_car(seat);
  const Scenario::Car& state = car->state;
  Controls controls = car->controls;
  if (options_.mirror) {
    for (float* axis : {&controls.steer, &controls.yaw, &controls.roll}) *axis = -*axis;
  }
  return {{oriented(car->body)}, controls, state.boost.value_or(kickoff_boost), state.has_flip};
}

void Engine::write_pads() {
  writes_.reset_pads = is_first_tick_;
  writes_.pads.clear();
  if (stage_ == Stage::held && !is_first_tick_) return;
  // Pads that the recording takes later are left to the cars that drive over them.
  const Tick scene_start = stage_ == Stage::watching ? 0 : start_;
  for (const Playback::PadAbsence& pad : playback_.pad_absences()) {
    if (pad.first > scene_start || pad.end <= scene_start) continue;
    if (is_first_tick_ ? now_ < pad.end : now_ == pad.end) {
      writes_.pads.push_back({oriented(pad.location), !is_first_tick_});
    }
  }
}

Vec3 Engine::oriented(Vec3 vector) const {
  return options_.mirror ? Vec3{-vector.x, vector.y, vector.z} : vector;
}

RigidBody Engine::oriented(RigidBody body) const {
  if (!options_.mirror) return body;
  // A reflection of the field's x and of the car's own y, which together make a rotation.
  const Quat q = body.rotation;
  return {oriented(body.location), Quat{q.z, -q.y, -q.x, q.w}, oriented(body.velocity),
          -oriented(body.angular_velocity)};
}

Tick Engine::last_driven_tick() const {
  const auto goal = playback_.goal();
  return goal ? std::max(0, *goal - goal_lead) : playback_.last_tick();
}

}  // namespace runback::practice
