#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

#include "rocket_league/motion/states.hpp"

namespace runback::rocket_league {

/// The game's counter for a move: odd while the move is active.
class MoveCounter {
 public:
  bool active() const { return value_ % 2 == 1; }

  /// Whether the move began since the last value. A short press can fall between two frames.
  bool began(std::uint8_t value) {
    const auto step = static_cast<std::uint8_t>(value - value_);
    // A long step is the first value of a car that was there before the recording began.
    const bool result = value % 2 == 1 ? step > 0 : step >= 2 && step <= 4;
    value_ = value;
    return result;
  }

 private:
  std::uint8_t value_ = 0;
};

/// Which jumps a car has used since it left the ground. The game sends the moves but not landings.
class JumpTracker {
 public:
  const AirState& state() const { return state_; }

  /// Whether observe() would change nothing, as on most frames.
  bool stays_as_it_is(float time, bool touches_ground) const {
    return touches_ground == state_.on_ground && time <= flip_deadline_;
  }

  /// Once on each frame, after its signals.
  void observe(float time, bool touches_ground) {
    if (touches_ground != state_.on_ground) touch_or_leave(time, touches_ground);
    if (time > flip_deadline_) lose_flip();
  }

  void on_jump(float time, std::uint8_t counter) {
    const bool began = jump_.began(counter);
    if (began) {
      regain_moves();
      state_.jumped = true;
      state_.on_ground = false;
      state_.jump_time = time;
    }
    const bool released = (began || state_.jumping) && !jump_.active();
    if (released && state_.jumped) flip_deadline_ = time + flip_window_seconds;
    state_.jumping = jump_.active();
  }

  void on_double_jump(std::uint8_t counter) {
    if (!double_jump_.began(counter)) return;
    state_.double_jumped = true;
    use_air_move();
  }

  void on_dodge(std::uint8_t counter) {
    if (dodge_.began(counter)) {
      state_.flipped = true;
      use_air_move();
    }
    state_.flipping = dodge_.active();
  }

  void on_flip_resets(float count) {
    if (count > flip_resets_) regain_moves();
    flip_resets_ = count;
  }

  void set_unlimited(bool unlimited) { unlimited_ = unlimited; }
  void set_flip_forward(float share) { state_.flip_forward = hundredths(share); }
  void set_flip_right(float share) { state_.flip_right = hundredths(share); }

 private:
  static constexpr float longest_take_off = 0.25F;
  static constexpr float never = std::numeric_limits<float>::max();

  static std::int8_t hundredths(float share) {
    return static_cast<std::int8_t>(100 * std::clamp(share, -1.0F, 1.0F) +
                                    std::copysign(0.5F, share));
  }

  void touch_or_leave(float time, bool touches_ground) {
    // Online, a jump is announced a little before the car is seen to rise.
    const bool taking_off = state_.jumped && time - state_.jump_time < longest_take_off;
    state_.on_ground = touches_ground && !taking_off;
    if (state_.on_ground) regain_moves();
  }

  void use_air_move() {
    state_.on_ground = false;
    lose_flip();
  }

  void lose_flip() {
    state_.has_flip = unlimited_;
    flip_deadline_ = never;
  }

  void regain_moves() {
    state_.jumped = state_.double_jumped = state_.flipped = false;
    state_.has_flip = true;
    flip_deadline_ = never;
  }

  AirState state_;
  float flip_deadline_ = never;
  float flip_resets_ = 0;
  MoveCounter jump_, double_jump_, dodge_;
  bool unlimited_ = false;
};

}  // namespace runback::rocket_league
