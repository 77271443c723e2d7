#pragma once

#include <optional>

#include "sdk.hpp"
#include "selftest.hpp"

namespace runback::plugin {

/// The player's own team and boost in one game, changed for practice and kept to be given back.
class BorrowedCar {
 public:
  /// Call on each tick, before practice writes to the car: a reset brings a new one.
  void borrow(CarWrapper car, bool limit_boost);
  /// What cannot be given back yet, as to a car that has no boost part, stays for the next call.
  void give_back(ServerWrapper& game, CarWrapper car, Selftest& selftest);

 private:
  struct Boost {
    float amount = 0;
    int unlimited = 0;
    unsigned long disabled = 0;
    float recharge_rate = 0;
    float recharge_delay = 0;
  };

  static void set_rules(BoostWrapper& boost, const Boost& rules);
  void give_back_boost(BoostWrapper boost);

  std::optional<Boost> boost_;
  std::optional<int> team_;
};

}  // namespace runback::plugin
