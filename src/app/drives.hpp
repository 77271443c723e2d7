// The drives that pages have started. Each outlives its connection, so that a page can come back.
#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <string>

#include "app/channel.hpp"
#include "rocket_league/driving/drive.hpp"

namespace runback::app {

struct KeptDrive;

/// Safe to share between threads.
class Drives {
 public:
  /// Returns its id. Only the last few are kept.
  std::string add(std::unique_ptr<driving::Drive> drive);
  bool has(const std::string& id);
  /// Null for an id that is not kept. The drive is paused until the page says otherwise, and an
  /// earlier channel to it ends.
  std::unique_ptr<Channel> connect(const std::string& id);

 private:
  std::mutex mutex_;
  std::deque<std::shared_ptr<KeptDrive>> kept_;
  int count_ = 0;
};

}  // namespace runback::app
