#pragma once

#include <exception>
#include <string_view>

#include "core/text.hpp"
#include "sdk.hpp"

namespace runback::plugin {

inline void say(CVarManagerWrapper& console, std::string_view message) {
  console.log("runback: " + printable(message));
}

/// An exception that leaves a callback ends the game. Says what failed, and returns false.
bool guarded(CVarManagerWrapper& console, const auto& action) noexcept try {
  try {
    action();
    return true;
  } catch (const std::exception& error) {
    say(console, error.what());
    return false;
  }
} catch (...) {
  return false;
}

}  // namespace runback::plugin
