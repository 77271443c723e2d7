#include "rocket_league/engine/engine.hpp"

#include <algorithm>
#include <cmath>

#include "core/format.hpp"
#include "rocket_league/engine/timers.hpp"
#include "rocket_league/game/balls.hpp"
#include "rocket_league/game/hitboxes.hpp"
#include "rocket_league/game/modes.hpp"
#include "rocket_league/scenario/lead_in.hpp"

namespace runback::practice {
namespace {

// A touch shows in the recording up to two frames late.
constexpr Tick touch_lead = 8;
// A ball that is put into the net can score even with goals switched off.
constexpr Tick goal_lead = 12;
constexpr Tick time_to_respawn = 3 * ticks_per_second;
constexpr Tick pause_before_retry = ticks_per_second;
constexpr Tick shortest_lead_in = ticks_per_second / 4;
constexpr auto longest_lead_in = static_cast<Tick>(full_lead_in_seconds * ticks_per_second);
constexpr float walking_pace = 500;

bool is_neutral(const Controls& controls) {
  constexpr float stick_drift = 0.15F;
  const auto axes = {controls.throttle, controls.steer, controls.pitch, controls.yaw,
                     controls.roll};
  return !controls.jump && !controls.boost && !controls.handbrake &&
         std::ranges::all_of(axes, [](float axis) { return std::abs(axis) < stick_drift; });
}

/// Whether a ball of this radius around the other body is about to reach the driven car. A car that
/// is placed on every tick is an immovable wall, so it must be let go before contact.
bool about_to_meet(const RigidBody& driven, Vec3 place, Vec3 velocity, float radius, Tick step) {
  constexpr Tick margin = 5;
  const Vec3 apart = place - driven.location;
  const Vec3 closing = driven.velocity - velocity;
  const float closest = glm::dot(apart, closing) / std::max(length_squared(closing), 1.0F);
  const Vec3 nearest = place - closing * std::clamp(closest, 0.0F, seconds_in(step + margin));
  return distance_to_hitbox(driven, rocket_league::octane_hitbox, nearest) < radius;
}

bool cars_about_to_meet(const RigidBody& driven, const SeenCar& other, Tick step) {
  // Two balls, at the nose and at the tail, cover a car.
  constexpr float radius = 62;
  return std::ranges::any_of(std::array{Vec3{45, 0, 20}, Vec3{-18, 0, 20}}, [&](Vec3 part) {
    return about_to_meet(driven, other.location + other.rotation * part, other.velocity, radius,
                         step);
  });
}

void stop(BodyWrite& write) {
  if (write.body) write.body->velocity = write.body->angular_velocity = Vec3{0};
}

CarWrite parked_car(Seat seat) {
  return {parked(1 + seat), Controls{}};
}

/// Some hosts report the cars that are parked, which must not weigh in a verdict.
Observation without_parked_cars(Observation seen, const Writes& last) {
  for (Seat seat = 0; seat < last.cars.size(); ++seat) {
    if (last.cars[seat].hidden) seen.cars[seat].reset();
  }
  return seen;
}

}  // namespace

Others others_named(std::string_view name) {
  return static_cast<Others>(index_among(others_names, name));
}

Engine::Engine(Playback playback, const Host& host) : playback_(std::move(playback)), host_(host) {
  writes_.cars.resize(playback_.drivers().size());
  writes_.pads.reserve(playback_.pad_absences().size());
  seat_ = playback_.seat_of(playback_.scenario().focus.player).value_or(0);
  hold(playback_.tick_of(playback_.scenario().takeover.time));
}

void Engine::watch() {
  break_off();
  stage_ = Stage::watching;
  is_leading_in_ = false;
  now_ = 0;
  is_first_tick_ = true;
  ball_free_at_ = last_driven_tick() + 1;
}

void Engine::take_over() {
  step(0);
}

void Engine::step(Tick ticks) {
  const Tick length = playback_.last_tick();
  hold((is_only_watching() ? now_ : start_) + std::clamp(ticks, -length, length));
}

void Engine::choose(Seat seat) {
  seat_ = seat % playback_.drivers().size();
  if (!is_only_watching()) retry();
}

void Engine::set_options(const Options& options) {
  Options same_scene = options_;
  same_scene.speed = options.speed;
  same_scene.auto_retry = options.auto_retry;
  options_ = options;
  if (options == same_scene) return;
  is_first_tick_ = true;
  if (!is_only_watching()) retry();
}

bool Engine::has_paused() const {
  return stage_ != Stage::finished || now_ >= finished_at_ + pause_before_retry;
}

Controls Engine::recorded_controls() const {
  const auto car = recorded_player(now_);
  return car ? car->controls : Controls{};
}

std::optional<Playback::Car> Engine::recorded_player(Tick tick) const {
  auto car = tick <= playback_.last_tick() ? playback_.car(seat_, tick) : std::nullopt;
  if (car) {
    car->body = oriented(car->body);
    car->controls = oriented(car->controls);
  }
  return car;
}

std::optional<RigidBody> Engine::recorded_ball(Tick tick) const {
  const auto ball = tick <= playback_.last_tick() ? playback_.ball(tick) : std::nullopt;
  return ball ? std::optional(oriented(*ball)) : std::nullopt;
}

void Engine::break_off() {
  if (stage_ == Stage::playing) result_ = false;
}

void Engine::hold(Tick start) {
  break_off();
  stage_ = Stage::held;
  is_leading_in_ = false;
  start_ = playback_.nearest_with_car(seat_, start, last_driven_tick());
  constexpr std::uint32_t attempts_to_a_seed = 10'007;
  variation_ =
      draw_variation(playback_, seat_, start_, end_of_driven_ball(start_), options_.variation,
                     options_.seed * attempts_to_a_seed +
                         static_cast<std::uint32_t>(options_.earlier_attempts + counts_.attempts));
  now_ = variation_.start;
  is_first_tick_ = true;
  armed_ = false;
}

Tick Engine::end_of_driven_ball(Tick start) const {
  const Tick end = last_driven_tick() + 1;
  // For a defender the shot has to come, even if the recording has their own touch before it.
  if (const auto goal = playback_.goal(); goal && aim_of(playback_, seat_) == Aim::defend)
    start = playback_.last_touch_by_others(seat_, start, *goal).value_or(start);
  const auto touch = playback_.next_touch(seat_, start);
  return touch ? std::min(end, *touch - touch_lead) : end;
}

/// The start itself if there is to be no lead-in.
Tick Engine::lead_in_start() const {
  const Tick start = variation_.start;
  const auto car = playback_.car(seat_, start);
  if (!options_.lead_in || !car || glm::length(car->body.velocity) < walking_pace) return start;
  Tick first = start;
  while (first > std::max(0, start - longest_lead_in) && playback_.car(seat_, first - 1)) --first;
  return start - first < shortest_lead_in ? start : first;
}

void Engine::lead_in() {
  now_ = lead_in_start();
  if (now_ == variation_.start) {
    release();
    return;
  }
  stage_ = Stage::watching;
  is_leading_in_ = true;
  is_first_tick_ = true;
  ball_free_at_ = last_driven_tick() + 1;
}

void Engine::release() {
  stage_ = Stage::playing;
  is_leading_in_ = false;
  now_ = variation_.start;
  is_first_tick_ = true;
  ++counts_.attempts;
  rivals_.fill({});
  flip_deadline_ = playback_.flip_deadline(seat_, now_);
  ball_free_at_ = end_of_driven_ball(now_);
  judge_.begin(playback_, seat_, now_, host_);
}

void Engine::finish(const Verdict& verdict) {
  stage_ = Stage::finished;
  finished_at_ = now_;
  last_verdict_ = verdict;
  result_ = verdict.is_success();
  if (verdict.is_success()) ++counts_.successes;
  ball_free_at_ = std::min(ball_free_at_, now_);
}

const Writes& Engine::tick(const Observation& seen) {
  const Tick before = now_;
  advance(seen);
  write_ball();
  for (Seat seat = 0; seat < writes_.cars.size(); ++seat) {
    CarWrite& car = writes_.cars[seat] = seat == seat_ ? players_car(seen) : rivals_car(seat);
    if (stage_ == Stage::held) {
      stop(car);
      car.controls.emplace();
    }
    if (!host_.sets_flips) car.has_flip.reset();
  }
  if (stage_ == Stage::held) stop(writes_.ball);
  if (!host_.holds_player) writes_.cars[seat_].controls.reset();
  write_pads(before);
  writes_.game_speed = stage_ == Stage::finished ? 1 : options_.speed;
  is_first_tick_ = false;
  return writes_;
}

void Engine::advance(const Observation& seen) {
  switch (stage_) {
    case Stage::watching:
      if (!is_first_tick_) now_ += seen.ticks;
      if (is_leading_in_ && now_ >= variation_.start) release();
      if (now_ > playback_.last_tick()) retry();
      break;
    case Stage::held:
      // What is still pressed from the last attempt must not start the next.
      if (std::exchange(begins_at_once_, false)) {
        release();
      } else if (armed_ && !is_neutral(seen.controls)) {
        lead_in();
      } else if (is_neutral(seen.controls)) {
        armed_ = true;
      }
      break;
    case Stage::playing:
      now_ += seen.ticks;
      free_what_is_touched(seen);
      if (const auto verdict =
              judge_.decide(playback_, without_parked_cars(seen, writes_), now_, is_ball_free())) {
        finish(*verdict);
      }
      break;
    case Stage::finished:
      now_ = std::min(now_ + seen.ticks, finished_at_ + pause_before_retry);
      if (options_.auto_retry && has_paused()) retry();
      break;
  }
}

Others Engine::others_of(Seat seat) const {
  const auto& drivers = playback_.drivers();
  const Others wanted =
      drivers[seat].team == drivers[seat_].team ? options_.teammates : options_.opponents;
  return wanted == Others::reacting && !host_.has_drivers ? Others::recorded : wanted;
}

bool Engine::is_ball_free() const {
  return stage_ != Stage::held && !is_first_tick_ && now_ >= ball_free_at_;
}

bool Engine::has_left_recording(const Observation& seen) const {
  if (now_ > playback_.last_tick()) return true;
  constexpr float far = 150;
  const auto recorded = is_ball_free() && seen.ball ? recorded_ball(now_) : std::nullopt;
  return recorded && seen.ball &&
         length_squared(recorded->location - seen.ball->location) > square(far);
}

/// Of a car or a ball that no longer follows the recording.
bool Engine::is_in_the_way(Seat seat, const Observation& seen) const {
  const auto car = now_ <= playback_.last_tick() ? playback_.car(seat, now_) : std::nullopt;
  if (!car) return false;
  const RigidBody driven = oriented(car->body);
  for (Seat other = 0; other < writes_.cars.size(); ++other) {
    const std::optional<SeenCar>& free = seen.cars[other];
    if ((other == seat_ || rivals_[other].free) && free &&
        cars_about_to_meet(driven, *free, seen.ticks)) {
      return true;
    }
  }
  return is_ball_free() && seen.ball &&
         about_to_meet(driven, seen.ball->location, seen.ball->velocity,
                       rocket_league::standard_ball.radius, seen.ticks);
}

void Engine::free_what_is_touched(const Observation& seen) {
  const bool play_has_changed = has_left_recording(seen);
  for (Seat seat = 0; seat < writes_.cars.size(); ++seat) {
    Rival& rival = rivals_[seat];
    const bool is_free = seat == seat_ || rival.free;
    if (is_free && seen.events[seat].touched_ball) ball_free_at_ = std::min(ball_free_at_, now_);
    if (seen.events[seat].demolished) rival = {false, now_ + time_to_respawn};
    if (is_free || now_ < rival.away_until || others_of(seat) == Others::none) continue;

    // A car that is parked has to come back to the field first.
    rival.free =
        !writes_.cars[seat].hidden &&
        ((play_has_changed && others_of(seat) == Others::reacting) || is_in_the_way(seat, seen));
    // A car that has left its path will miss the touches that the ball was to get from it.
    const auto touch = rival.free ? playback_.next_touch(seat, now_) : std::nullopt;
    if (touch) ball_free_at_ = std::min(ball_free_at_, *touch - touch_lead);
  }
}

void Engine::write_ball() {
  std::optional<RigidBody> ball = playback_.ball(now_);
  if (is_ball_free() && !writes_.ball.hidden) {
    writes_.ball = {};
    return;
  }
  const auto& change = variation_.ball;
  if (ball && change && stage_ == Stage::playing && now_ >= change->tick) {
    ball->velocity += change->velocity;
    ball_free_at_ = std::min(ball_free_at_, now_ + 1);
  }
  writes_.ball = ball ? BodyWrite{oriented(*ball)} : parked(0);
}

CarWrite Engine::varied_car(float share) const {
  Variation part = variation_;
  part.shift *= share;
  part.turn *= share;
  CarWrite write = recorded_car(seat_);
  if (write.body) write.body = oriented(part.applied_to(oriented(*write.body)));
  if (write.boost) write.boost = std::clamp(*write.boost + variation_.boost, 0.0F, 100.0F);
  return write;
}

CarWrite Engine::players_car(const Observation& seen) {
  // The car drifts into its varied start, so that it does not jump there.
  if (const auto left = ticks_to_hand_over())
    return varied_car(1 - static_cast<float>(*left) / longest_lead_in);
  if (stage_ == Stage::watching) return recorded_car(seat_);
  if (stage_ == Stage::held || is_first_tick_) {
    CarWrite write = varied_car(1);
    write.controls.reset();
    return write;
  }

  CarWrite write;
  const std::vector<std::string>& mutators = playback_.scenario().mutators;
  if (std::ranges::find(mutators, rocket_league::unlimited_boost_mutator) != mutators.end())
    write.boost = 100;

  // Where the flip's timer cannot be set, the flip is granted and later taken away.
  const std::optional<SeenCar>& car = seen.cars[seat_];
  constexpr Tick wheels_settle = 4;  // they still report the ground of the place before
  if (car && car->on_ground && now_ - variation_.start > wheels_settle) flip_deadline_.reset();
  if (flip_deadline_ && now_ >= *flip_deadline_ && !host_.sets_timers) {
    write.has_flip = false;
    flip_deadline_.reset();
  }
  return write;
}

CarWrite Engine::rivals_car(Seat seat) const {
  if (is_only_watching()) return recorded_car(seat);
  if (others_of(seat) == Others::none) return parked_car(seat);
  if (stage_ == Stage::held || is_leading_in_) return recorded_car(seat);
  const Rival& rival = rivals_[seat];
  if (std::min(now_, playback_.last_tick()) < rival.away_until) return parked_car(seat);
  if (rival.free && others_of(seat) == Others::reacting) {
    CarWrite write;
    write.has_driver = true;
    return write;
  }

  const CarWrite recorded = recorded_car(seat);
  if (now_ > playback_.last_tick())
    return recorded.hidden && !rival.free ? recorded : CarWrite{{}, Controls{}};
  return rival.free ? CarWrite{{}, recorded.controls} : recorded;
}

CarWrite Engine::recorded_car(Seat seat) const {
  const auto car = playback_.car(seat, now_);
  if (!car) return parked_car(seat);
  CarWrite write{{oriented(car->body)},
                 oriented(car->controls),
                 car->state.boost.value_or(kickoff_boost),
                 car->state.has_flip};
  if (host_.sets_timers && is_first_tick_)
    write.timers = oriented(timers_of(playback_, seat, now_));
  return write;
}

void Engine::write_pads(Tick before) {
  writes_.reset_pads = is_first_tick_ && host_.sets_pads;
  writes_.pads.clear();
  if (!host_.sets_pads || (stage_ == Stage::held && !is_first_tick_)) return;
  // Pads that the recording takes later are left to the cars that drive over them.
  const Tick scene_start = is_only_watching() ? 0 : variation_.start;
  for (const Playback::PadAbsence& pad : playback_.pad_absences()) {
    if (!pad.includes(scene_start)) continue;
    if (is_first_tick_ ? now_ < pad.end : before < pad.end && now_ >= pad.end) {
      writes_.pads.push_back({oriented(pad.location), !is_first_tick_});
    }
  }
}

Tick Engine::last_driven_tick() const {
  if (playback_.scenario().start_only) return 0;
  const auto goal = playback_.goal();
  return goal ? std::max(0, *goal - goal_lead) : playback_.last_tick();
}

}  // namespace runback::practice
