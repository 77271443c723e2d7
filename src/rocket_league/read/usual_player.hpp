// Whose a replay is, where it does not say so itself.
#pragma once

#include <filesystem>
#include <mutex>
#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "rocket_league/match/match.hpp"

namespace runback::rocket_league {

/// The commonest account of some replays. Their headers are read only once it is needed. Safe to
/// share between threads.
class UsualPlayer {
 public:
  /// Files and folders. A single file stands for the replays beside it.
  explicit UsualPlayer(std::vector<std::filesystem::path> paths = {}) : paths_(std::move(paths)) {}

  /// As read_match(), but a replay that names no recorder is theirs if they play in it.
  Match read(Bytes file) const;
  bool is_known() const { return !account_ending().empty(); }
  /// How their account ends. Empty if none stands out.
  const std::string& account_ending() const;

 private:
  std::vector<std::filesystem::path> paths_;
  mutable std::once_flag has_looked_;
  mutable std::string account_ending_;
};

}  // namespace runback::rocket_league
