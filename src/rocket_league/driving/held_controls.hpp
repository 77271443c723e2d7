#pragma once

#include <algorithm>

#include "rocket_league/game/controls.hpp"

namespace runback::driving {

/// What a person presses, which can change several times between two ticks. No press is lost, and
/// the button is seen to be up between two of them.
class HeldControls {
 public:
  void set(const Controls& controls) {
    jump_.set(controls.jump);
    boost_.set(controls.boost);
    latest_ = controls;
  }

  Controls for_next_tick() {
    Controls controls = latest_;
    controls.jump = jump_.for_next_tick();
    controls.boost = boost_.for_next_tick();
    return controls;
  }

 private:
  class Button {
   public:
    void set(bool is_down) {
      const bool will_be_down = is_shown_down_ != (changes_ % 2 == 1);
      if (is_down == will_be_down) return;
      // Dropping two changes keeps the last state, and the delay short.
      constexpr int most_waiting = 4;
      changes_ += changes_ < most_waiting ? 1 : -1;
    }

    bool for_next_tick() {
      if (changes_ > 0) is_shown_down_ = !is_shown_down_;
      changes_ = std::max(0, changes_ - 1);
      return is_shown_down_;
    }

   private:
    bool is_shown_down_ = false;
    int changes_ = 0;  // that no tick has seen yet
  };

  Controls latest_;
  Button jump_;
  Button boost_;
};

}  // namespace runback::driving
