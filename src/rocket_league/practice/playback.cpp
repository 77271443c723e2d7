#include "rocket_league/practice/playback.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "core/format.hpp"
#include "rocket_league/game/interpolation.hpp"
#include "rocket_league/game/rules.hpp"
#include "rocket_league/scenario/pads.hpp"
#include "rocket_league/scenario/validate.hpp"

namespace runback::practice {
namespace {

Tick ticks_in(double seconds) {
  constexpr double longest = 2 * limits::practice_seconds;
  return static_cast<Tick>(std::lround(std::clamp(seconds, -longest, longest) * ticks_per_second));
}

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

}  // namespace

Playback::Playback(Scenario scenario) : scenario_(std::move(scenario)) {
  require_playable(scenario_);
  drivers_ = drivers_in(scenario_);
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

std::optional<RigidBody> Playback::ball(Tick tick) const {
  const std::size_t frame = frame_at(tick);
  const Scenario::Ball* from = ball_in(scenario_.frames[frame]);
  if (from == nullptr) return std::nullopt;
  if (tick <= ticks_[frame] || tick > last_tick()) return *from;

  const float elapsed = seconds_in(tick - ticks_[frame]);
  const Gap& gap = gaps_[frame + 1];
  const Scenario::Ball* to = ball_in(scenario_.frames[frame + 1]);
  if (to == nullptr || to->id != from->id || gap.scene_changes) return extrapolate(*from, elapsed);
  return interpolate(*from, *to, seconds_in(ticks_[frame + 1] - ticks_[frame]), elapsed,
                     gap.touched_ball.any() ? BodyKind::struck_ball : BodyKind::ball);
}

std::optional<Playback::Car> Playback::car(Seat seat, Tick tick) const {
  const std::size_t frame = frame_at(tick);
  const Scenario::Car* from = car_in(frame, seat);
  if (from == nullptr) return std::nullopt;
  if (tick <= ticks_[frame] || tick > last_tick()) return Car{*from, *from};

  const float elapsed = seconds_in(tick - ticks_[frame]);
  const Gap& gap = gaps_[frame + 1];
  const Scenario::Car* to = car_in(frame + 1, seat);
  if (to == nullptr || gap.scene_changes || gap.demolished[seat]) {
    return Car{extrapolate(*from, elapsed), *from};
  }
  const float duration = seconds_in(ticks_[frame + 1] - ticks_[frame]);
  return Car{interpolate(*from, *to, duration, elapsed, BodyKind::car), *from};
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
    if (ball != nullptr && ball->carrier == drivers_[seat].id) return ticks_[frame];
    // A touch on the frame that `from` starts from is already in the ball's velocity.
    if (ticks_[frame] > from && gaps_[frame].touched_ball[seat]) return ticks_[frame];
  }
  return std::nullopt;
}

std::optional<Tick> Playback::flip_deadline(Seat seat, Tick tick) const {
  const std::size_t frame = frame_at(tick);
  const Scenario::Car* car = car_in(frame, seat);
  if (car == nullptr || !car->has_flip || !car->jumped) return std::nullopt;

  // The window opens when the jump button is let go, which may lie on either side of `tick`.
  const Tick take_off = ticks_[frame] - ticks_in(car->seconds_since_jump.value_or(0));
  const Tick latest_release = take_off + ticks_in(longest_jump_seconds);
  Tick release = latest_release;
  for (std::size_t other = frame_at(take_off); other < ticks_.size(); ++other) {
    const Scenario::Car* state = car_in(other, seat);
    if (state != nullptr && state->jumped && !state->jumping) {
      release = std::min(release, ticks_[other]);
    }
    if (ticks_[other] >= release) break;
  }
  return release + ticks_in(flip_window_seconds);
}

}  // namespace runback::practice
