#include "rocket_league/engine/timers.hpp"

#include <algorithm>

namespace runback::practice {
namespace {

/// A powerslide builds up in 0.2 s, and fades in 0.5 s.
float slide_of(const Playback& playback, Seat seat, Tick tick) {
  float slide = 0;
  for (Tick earlier = tick - ticks_per_second / 2; earlier < tick; ++earlier) {
    const auto car = playback.car(seat, earlier);
    const float rate = car && car->controls.handbrake ? 5 : -2;
    slide = std::clamp(slide + rate * tick_seconds, 0.0F, 1.0F);
  }
  return slide;
}

}  // namespace

CarTimers timers_of(const Playback& playback, Seat seat, Tick tick) {
  const auto car = playback.car(seat, tick);
  if (!car) return {};
  const Scenario::Car& state = car->state;
  const auto since = [&](std::optional<float> seconds) {
    return seconds ? std::max(0.0F, *seconds + seconds_in(tick - car->state_tick)) : 0.0F;
  };
  const float since_release =
      state.jumped ? seconds_in(tick - playback.jump_release(seat, tick)) : 0;
  // In an old scenario, or long after a flip, we know only whether it is still under way.
  const float unknown_flip = state.flip_direction ? flip_seconds / 2 : 2 * flip_seconds;
  const auto before = playback.car(seat, tick - 1);
  return {.on_ground = state.on_ground,
          .jumped = state.jumped,
          .jumping = state.jumped && since_release <= 0,
          .double_jumped = state.double_jumped,
          .flipped = state.flipped,
          .jump_seconds = since(state.seconds_since_jump) - std::max(0.0F, since_release),
          .seconds_since_release = std::max(0.0F, since_release),
          .seconds_since_flip =
              state.flipped ? since(state.seconds_since_flip.value_or(unknown_flip)) : 0,
          .flip_direction = state.flip_direction.value_or(std::array{0.F, 0.F}),
          .slide = slide_of(playback, seat, tick),
          .last_controls = before ? before->controls : Controls{}};
}

}  // namespace runback::practice
