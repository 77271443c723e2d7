#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace runback::app {

/// The program's end of a WebSocket. Its calls come one at a time, and an exception ends it.
class Channel {
 public:
  using Clock = std::chrono::steady_clock;
  using Messages = std::vector<std::string>;

  Channel() = default;
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;
  virtual ~Channel() = default;

  virtual void receive(std::string_view message) = 0;
  /// Called at the start, after each message, and at the time that it last returned.
  virtual std::optional<Clock::time_point> advance(Clock::time_point now, Messages& to_send) = 0;
};

}  // namespace runback::app
