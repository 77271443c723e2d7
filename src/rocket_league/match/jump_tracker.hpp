#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "rocket_league/match/match.hpp"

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
  bool unlimited = false;

  void on_jump(std::uint8_t counter) {
    if (jump_.began(counter)) {
      regain_moves();
      state_.jumped = true;
    }
    state_.jumping = jump_.active();
  }

  void on_double_jump(std::uint8_t counter) {
    if (double_jump_.began(counter)) state_.double_jumped = true;
  }

  void on_dodge(std::uint8_t counter) {
    if (dodge_.began(counter)) state_.flipped = true;
    state_.flipping = dodge_.active();
  }

  void on_flip_resets(float count) {
    if (count > flip_resets_) regain_moves();
    flip_resets_ = count;
  }

  void set_flip_forward(float share) { state_.flip_forward = hundredths(share); }
  void set_flip_right(float share) { state_.flip_right = hundredths(share); }

  /// The time up to a frame, before that frame's moves.
  void advance(float seconds, bool touches_ground) {
    if (state_.jumped) {
      state_.seconds_since_jump += seconds;
      if (!state_.jumping) seconds_since_release_ += seconds;
    }
    // Online, a jump is announced a little before the car is seen to rise.
    const bool taking_off = state_.jumped && state_.seconds_since_jump < longest_take_off;
    touches_ground_ = touches_ground;
    if (touches_ground && !taking_off) regain_moves();
  }

  AirState state() const {
    AirState state = state_;
    const bool used = state.double_jumped || state.flipped;
    state.on_ground = touches_ground_ && !state.jumped && !used;
    state.has_flip = unlimited || (!used && seconds_since_release_ < flip_window);
    return state;
  }

 private:
  static constexpr float longest_take_off = 0.25F;
  static constexpr float flip_window = 1.25F;

  static std::int8_t hundredths(float share) {
    return static_cast<std::int8_t>(std::lround(100 * std::clamp(share, -1.0F, 1.0F)));
  }

  void regain_moves() {
    state_.jumped = state_.double_jumped = state_.flipped = false;
    state_.seconds_since_jump = seconds_since_release_ = 0;
  }

  AirState state_;
  MoveCounter jump_, double_jump_, dodge_;
  float seconds_since_release_ = 0;
  float flip_resets_ = 0;
  bool touches_ground_ = false;
};

}  // namespace runback::rocket_league
