// How the app tells the plugin what to load next.
#pragma once

#include <optional>
#include <string>

#include "store/home.hpp"

namespace runback {

/// It names a file, and is no copy, so the plugin gets a drill as it is by then.
struct HandOver {
  std::filesystem::path file;  ///< among the drills
  std::string drill_id{};      ///< empty for all of the file
};

void hand_over(const LockedHome& home, const HandOver& wanted);
/// Once for each. It never waits for the lock.
std::optional<HandOver> take_hand_over(const Home& home);

}  // namespace runback
