#pragma once

#include <algorithm>

#include "rocket_league/game/rules.hpp"

namespace runback::rocket_league {

/// A car's boost between the amounts that the game sends, which it does only when boosting stops
/// or a pad is taken.
class BoostGauge {
 public:
  bool disabled = false;
  float recharge_rate = 0;  ///< tanks per second
  float recharge_delay = 0;
  bool recharge_on_ground_only = false;

  float amount() const { return disabled ? 0 : amount_; }

  void start_with(float amount) { amount_ = amount; }
  void set_from_byte(float byte) { amount_ = byte * full / 255; }
  void set_unlimited(bool unlimited) { drain_ = unlimited ? 0 : boost_per_second; }
  void fill() { amount_ = full; }

  void advance(float seconds, bool active, bool on_ground) {
    // Multiplied, since a branch would often miss.
    amount_ = std::max(0.0F, amount_ - drain_ * static_cast<float>(active) * seconds);
    if (recharge_rate > 0) recharge(seconds, active, on_ground);
  }

 private:
  static constexpr float full = 100;

  void recharge(float seconds, bool active, bool on_ground) {
    idle_seconds_ = active ? 0 : idle_seconds_ + seconds;
    if (idle_seconds_ > recharge_delay && (on_ground || !recharge_on_ground_only)) {
      amount_ = std::min(full, amount_ + full * recharge_rate * seconds);
    }
  }

  float drain_ = boost_per_second;
  float amount_ = 0;
  float idle_seconds_ = 0;
};

}  // namespace runback::rocket_league
