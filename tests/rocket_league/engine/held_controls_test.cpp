#include "rocket_league/driving/held_controls.hpp"

#include <string>

#include <gtest/gtest.h>

namespace runback::driving {
namespace {

/// In the script, D and U put the button down and up, and a dot is a tick. Returns what they see.
std::string jumps_seen(std::string_view script) {
  HeldControls held;
  std::string seen;
  for (const char step : script) {
    if (step == '.') {
      seen += held.for_next_tick().jump ? 'D' : 'U';
    } else {
      held.set({.jump = step == 'D'});
    }
  }
  return seen;
}

TEST(HeldControls, KeepAPressThatIsShorterThanATick) {
  EXPECT_EQ(jumps_seen(".DU..."), "UDUU");
  EXPECT_EQ(jumps_seen("DD..U."), "DDU");
}

TEST(HeldControls, ShowTheReleaseBetweenTwoPresses) {
  EXPECT_EQ(jumps_seen("D.UD..."), "DUDD");
}

TEST(HeldControls, EndAsTheButtonIs) {
  EXPECT_EQ(jumps_seen("DUDUDUDUD......"), "DUDDDD");
}

}  // namespace
}  // namespace runback::driving
