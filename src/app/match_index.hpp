#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "app/known_files.hpp"
#include "app/match_record.hpp"
#include "store/cache.hpp"

namespace runback::app {

/// The record of each replay, made once and kept in the home's cache. Safe to share between
/// threads.
class MatchIndex {
 public:
  struct Match {
    std::string file;  ///< its id
    std::shared_ptr<const MatchRecord> record;
  };

  struct Listing {
    std::vector<Match> matches;      ///< the newest first, and each once
    std::vector<std::string> files;  ///< the ids of all, read or not
    std::size_t read = 0;
  };

  explicit MatchIndex(KnownFiles& files) : files_(files) {}

  /// Looks at the folders again. It reads new files, the newest first, for about this long.
  Listing list(const std::optional<std::string>& player, std::chrono::milliseconds patience);

  /// For what else is slow to learn of a replay. They share the cache, which has one file.
  std::optional<Buffer> recall(const std::string& key);
  void remember(const std::string& key, Buffer value);

 private:
  Cache& opened_cache();
  std::shared_ptr<const MatchRecord> known_record(const std::string& key,
                                                  const KnownFiles::File& file);

  KnownFiles& files_;
  std::mutex mutex_;
  std::optional<Cache> cache_;
  std::map<std::string, std::shared_ptr<const MatchRecord>> records_;  // as in the cache
};

}  // namespace runback::app
