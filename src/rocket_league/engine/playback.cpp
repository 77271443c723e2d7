#include "rocket_league/engine/playback.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "core/format.hpp"
#include "rocket_league/game/steps.hpp"
#include "rocket_league/scenario/pads.hpp"
#include "rocket_league/scenario/ticks.hpp"
#include "rocket_league/scenario/validate.hpp"

namespace runback::practice {
namespace {

/// A slip in an edited file must not reach the game's physics.
void require_tame(const RigidBody& body, int frame) {
  for (const Vec3& vector : {body.location, body.velocity, body.angular_velocity}) {
    if (glm::length(vector) <= limits::practice_magnitude) continue;
    fail("frame {} has a location, velocity or spin of {:g}, and the game can take {:g}", frame,
         glm::length(vector), limits::practice_magnitude);
  }
}

void require_playable(const Scenario& scenario) {
  scenario_format::validate(scenario);
  const double length = scenario.frames.back().time - scenario.frames.front().time;
  if (length > limits::practice_seconds) {
    fail("it lasts {:.0f} s, and practice takes {:.0f} s", length, limits::practice_seconds);
  }
  for (const Scenario::Frame& frame : scenario.frames) {
    for (const RigidBody& ball : frame.balls) require_tame(ball, frame.frame);
    for (const RigidBody& car : frame.cars) require_tame(car, frame.frame);
  }
}

std::vector<Player> drivers_in(const Scenario& scenario) {
  std::set<PlayerId> with_car;
  for (const Scenario::Frame& frame : scenario.frames) {
    for (const Scenario::Car& car : frame.cars) with_car.insert(car.player);
  }
  if (with_car.empty()) fail("it has no car to drive");
  if (with_car.size() > limits::practice_cars) {
    fail("it has {} cars, and practice takes {}", with_car.size(), limits::practice_cars);
  }
  std::vector<Player> drivers = scenario.players;
  std::erase_if(drivers, [&](const Player& player) { return !with_car.contains(player.id); });
  return drivers;
}

/// Freeplay has one ball, which plays the first of each frame.
const Scenario::Ball* ball_in(const Scenario::Frame& frame) {
  return frame.balls.empty() ? nullptr : frame.balls.data();
}

Controls controls_of(const Scenario::Car& car) {
  // Without inputs, a flip is a press of jump with the stick in its direction.
  const auto [forward, right] = car.flip_direction.value_or(std::array{0.F, 0.F});
  return {.throttle = car.throttle,
          .steer = car.steer,
          .pitch = car.pitch_input.value_or(-forward),
          .yaw = car.yaw_input.value_or(right),
          .roll = car.roll_input.value_or(0),
          .jump = car.jump_input.value_or(car.jumping || car.flip_direction),
          .boost = car.boosting,
          .handbrake = car.handbrake};
}

std::optional<float> seconds_since_new_move(const Scenario::Car& from, const Scenario::Car& to) {
  if (to.flipped && !from.flipped) return to.seconds_since_flip;
  return to.jumped && !from.jumped ? to.seconds_since_jump : std::nullopt;
}

}  // namespace

Playback::Playback(Scenario scenario)
    : scenario_(std::move(scenario)), arena_(rocket_league::arena_of(scenario_.map)) {
  if (arena_ == nullptr) arena_ = &rocket_league::standard_arena();
  require_playable(scenario_);
  drivers_ = drivers_in(scenario_);
  first_tick_ = first_tick_of(scenario_);
  place_frames();
  place_events();
}

void Playback::place_frames() {
  const Scenario::Frame* previous = nullptr;
  for (const Scenario::Frame& frame : scenario_.frames) {
    const Tick nearest = ticks_in(frame.time - scenario_.frames.front().time);
    ticks_.push_back(previous == nullptr ? 0 : std::max(nearest, ticks_.back() + 1));
    gaps_.push_back(
        {previous != nullptr && frame.phase != previous->phase && frame.phase != Phase::play});
    for (const Player& driver : drivers_) {
      const auto car = std::ranges::find(frame.cars, driver.id, &Scenario::Car::player);
      cars_.push_back(car == frame.cars.end() ? nullptr : &*car);
    }
    previous = &frame;
  }
}

void Playback::place_events() {
  for (const auto [pad, from, seconds] : runback::pad_absences(scenario_)) {
    const Tick first = tick_of(from);
    pad_absences_.push_back({scenario_.pads[pad].location, first, first + ticks_in(seconds)});
  }
  for (const Scenario::TimedEvent& event : scenario_.events) {
    if (is_within_frames(event, scenario_)) note_event(event);
  }
}

void Playback::note_event(const Scenario::TimedEvent& event) {
  const Tick tick = tick_of(event.time);
  const auto gap = gaps_.begin() + (std::ranges::lower_bound(ticks_, tick) - ticks_.begin());
  if (event.type == EventType::goal) {
    goal_ = std::min(tick, goal_.value_or(tick));
    // The explosion stops the ball on one side of this frame, and throws the cars on the other.
    gap->scene_changes = true;
    if (gap + 1 != gaps_.end()) gap[1].scene_changes = true;
  } else if (event.type == EventType::touch) {
    if (const auto seat = seat_of(event.player)) gap->touched_ball.set(*seat);
  } else if (event.type == EventType::demolition) {
    if (const auto seat = seat_of(event.victim)) gap->demolished.set(*seat);
  }
}

std::optional<Seat> Playback::seat_of(std::optional<PlayerId> player) const {
  for (Seat seat = 0; seat < drivers_.size(); ++seat) {
    if (drivers_[seat].id == player) return seat;
  }
  return std::nullopt;
}

Tick Playback::tick_of(double time) const {
  const auto& frames = scenario_.frames;
  const auto next = std::ranges::lower_bound(frames, time, {}, &Scenario::Frame::time);
  if (next == frames.end()) return last_tick();
  const auto index = static_cast<std::size_t>(next - frames.begin());
  return std::max(ticks_[index] - ticks_in(next->time - time), index > 0 ? ticks_[index - 1] : 0);
}

std::size_t Playback::frame_at(Tick tick) const {
  const auto next = std::ranges::upper_bound(ticks_, std::max(tick, 0));
  return static_cast<std::size_t>(next - ticks_.begin()) - 1;
}

Tick Playback::tick_of(const Scenario::Body& body, std::size_t frame) const {
  return first_tick_ && body.tick ? *body.tick - *first_tick_ : ticks_[frame];
}

std::size_t Playback::row_at(Tick tick, auto body_in) const {
  std::size_t frame = frame_at(tick);
  for (; frame + 1 < ticks_.size(); ++frame) {
    const Scenario::Body* next = body_in(frame + 1);
    if (next == nullptr || tick_of(*next, frame + 1) > tick) break;
  }
  return frame;
}

/// `to` is the next frame's row, if the body gets there by itself.
RigidBody Playback::body_at(Tick tick, std::size_t frame, const Scenario::Body& from,
                            const Scenario::Body* to, BodyKind kind) const {
  const Tick step = std::min(tick, last_tick()) - tick_of(from, frame);
  if (step <= 0) return from;
  if (to == nullptr) return extrapolate(from, seconds_in(step), kind);
  const Tick count = tick_of(*to, frame + 1) - tick_of(from, frame);
  return first_tick_ ? step_between(from, *to, count, step, kind)
                     : interpolate(from, *to, seconds_in(count), seconds_in(step), kind);
}

std::optional<RigidBody> Playback::ball(Tick tick) const {
  const auto in_frame = [&](std::size_t frame) { return ball_in(scenario_.frames[frame]); };
  const std::size_t frame = row_at(tick, in_frame);
  const Scenario::Ball* from = in_frame(frame);
  if (from == nullptr) return std::nullopt;
  if (frame + 1 == ticks_.size()) return body_at(tick, frame, *from, nullptr, BodyKind::ball);

  const Gap& gap = gaps_[frame + 1];
  const Scenario::Ball* to = in_frame(frame + 1);
  const bool goes_on = to != nullptr && to->id == from->id && !gap.scene_changes;
  return body_at(tick, frame, *from, goes_on ? to : nullptr,
                 gap.touched_ball.any() ? BodyKind::struck_ball : BodyKind::ball);
}

std::optional<Playback::Car> Playback::car(Seat seat, Tick tick) const {
  const std::size_t frame = row_at(tick, [&](std::size_t other) { return car_in(other, seat); });
  const Scenario::Car* from = car_in(frame, seat);
  if (from == nullptr) return std::nullopt;
  const bool goes_on = frame + 1 < ticks_.size() && !gaps_[frame + 1].scene_changes &&
                       !gaps_[frame + 1].demolished[seat];
  const Scenario::Car* to = goes_on ? car_in(frame + 1, seat) : nullptr;
  const RigidBody body = body_at(tick, frame, *from, to, BodyKind::car);
  const Tick from_tick = tick_of(*from, frame);
  Controls controls = controls_of(*from);

  // A row shows a press that comes at any time before the next row, which says when.
  const auto since =
      to != nullptr && first_tick_ ? seconds_since_new_move(*from, *to) : std::nullopt;
  if (since) {
    const Tick to_tick = tick_of(*to, frame + 1);
    const Tick press = to_tick - ticks_in(*since);
    if (tick > press && press >= from_tick) return Car{body, *to, to_tick, controls};
    if (const Scenario::Car* earlier = frame > 0 ? car_in(frame - 1, seat) : nullptr;
        tick < press && earlier != nullptr) {
      controls = controls_of(*earlier);
      controls.jump = false;
    }
  }
  return Car{body, *from, from_tick, controls};
}

Tick Playback::nearest_with_car(Seat seat, Tick tick, Tick latest) const {
  tick = std::clamp(tick, 0, latest);
  if (car_in(frame_at(tick), seat) != nullptr) return tick;
  std::optional<Tick> nearest;
  for (std::size_t frame = 0; frame < ticks_.size(); ++frame) {
    if (car_in(frame, seat) == nullptr) continue;
    const Tick other = ticks_[frame];
    if (!nearest || (other <= latest && std::abs(other - tick) < std::abs(*nearest - tick))) {
      nearest = other;
    }
  }
  return nearest.value_or(tick);
}

std::optional<Tick> Playback::next_touch(Seat seat, Tick from) const {
  for (std::size_t frame = frame_at(from); frame < ticks_.size(); ++frame) {
    const Scenario::Ball* ball = ball_in(scenario_.frames[frame]);
    if (ball != nullptr && ball->carrier == drivers_[seat].id) return std::max(from, ticks_[frame]);
    // A touch on the frame that `from` starts from is already in the ball's velocity.
    if (ticks_[frame] > from && gaps_[frame].touched_ball[seat]) return ticks_[frame];
  }
  return std::nullopt;
}

std::optional<Tick> Playback::last_touch_by_others(Seat seat, Tick from, Tick end) const {
  for (std::size_t frame = frame_at(end - 1); frame > frame_at(from); --frame) {
    if (auto touches = gaps_[frame].touched_ball; touches.reset(seat).any()) return ticks_[frame];
  }
  return std::nullopt;
}

std::optional<Tick> Playback::flip_deadline(Seat seat, Tick tick) const {
  const std::optional<Car> now = car(seat, tick);
  if (!now || !now->state.has_flip || !now->state.jumped) return std::nullopt;
  return jump_release(seat, tick) + ticks_in(flip_window_seconds);
}

Tick Playback::jump_release(Seat seat, Tick tick) const {
  const std::optional<Car> now = car(seat, tick);
  if (!now) return tick;
  const Tick take_off = now->state_tick - ticks_in(now->state.seconds_since_jump.value_or(0));
  const Tick latest_release = take_off + ticks_in(longest_jump_seconds);
  Tick release = latest_release;
  for (std::size_t other = frame_at(take_off); other < ticks_.size(); ++other) {
    const Scenario::Car* state = car_in(other, seat);
    if (state != nullptr && state->jumped && !state->jumping) {
      release = std::min(release, std::max(take_off, tick_of(*state, other)));
    }
    if (ticks_[other] >= release) break;
  }
  return release;
}

}  // namespace runback::practice
